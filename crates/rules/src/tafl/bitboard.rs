//! Sets of squares in a `u128`, and the geometry of the board.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub};

use crate::Square;

const BITS: usize = u128::BITS as usize;

/// A square by its bit: `rank * N + file`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell<const N: u8>(u8);

impl<const N: u8> Cell<N> {
    const RAYS: &[[Bitboard<N>; 4]; BITS] = &{
        let mut rays = [[Bitboard::EMPTY; 4]; BITS];
        let mut n = 0;
        while n < 4 * (N * N) as usize {
            let mut front = Bitboard::<N>(1 << (n / 4));
            while !front.is_empty() {
                front = front.shift(Direction::ALL[n % 4]);
                rays[n / 4][n % 4].0 |= front.0;
            }
            n += 1;
        }
        rays
    };

    const NEIGHBOURS: &[Bitboard<N>; BITS] = &{
        let mut neighbours = [Bitboard::EMPTY; BITS];
        let mut n = 0;
        while n < (N * N) as usize {
            neighbours[n] = Bitboard(1 << n).neighbours();
            n += 1;
        }
        neighbours
    };

    /// The cell with this [`index`](Self::index).
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < (N * N) as usize);
        Self(index as u8)
    }

    /// Its bit's number, below `N * N`.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table look-up its bounds check.
        self.0 as usize % BITS
    }

    #[inline]
    pub fn bit(self) -> Bitboard<N> {
        // WebAssembly has no 128-bit shift, and a table is quicker than emulating one.
        static SINGLES: [u128; BITS] = {
            let mut singles = [1; BITS];
            let mut n = 0;
            while n < BITS {
                singles[n] <<= n;
                n += 1;
            }
            singles
        };
        Bitboard(SINGLES[self.index()])
    }

    /// The cells beyond this one, up to the edge.
    #[inline]
    pub fn ray(self, direction: Direction) -> Bitboard<N> {
        Self::RAYS[self.index()][direction as usize]
    }

    /// The cells that share a side with this one.
    #[inline]
    pub fn neighbours(self) -> Bitboard<N> {
        Self::NEIGHBOURS[self.index()]
    }
}

impl<const N: u8> From<Square> for Cell<N> {
    #[inline]
    fn from(square: Square) -> Self {
        debug_assert!(square.is_on_board(N));
        Self(square.rank() * N + square.file())
    }
}

impl<const N: u8> From<Cell<N>> for Square {
    #[inline]
    fn from(cell: Cell<N>) -> Self {
        Self::new(cell.0 % N, cell.0 / N)
    }
}

/// A way in which pieces move. North is towards the higher ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    East,
    North,
    West,
    South,
}

impl Direction {
    /// All four, counter-clockwise.
    pub const ALL: [Self; 4] = [Self::East, Self::North, Self::West, Self::South];

    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A set of cells. `a - b` is the difference; iterating yields the cells from `a1` up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard<const N: u8>(u128);

impl<const N: u8> Bitboard<N> {
    pub const EMPTY: Self = Self(0);
    pub const BOARD: Self = Self((1 << (N * N)) - 1);
    pub const CENTRE: Self = Self(1 << (N * N / 2));
    pub const CORNERS: Self = Self(Self::OUTER_FILES & Self::OUTER_RANKS);
    /// The outermost cells, corners included.
    pub const EDGE: Self = Self(Self::OUTER_FILES | Self::OUTER_RANKS);

    const FIRST_RANK: u128 = (1 << N) - 1;
    const FIRST_FILE: u128 = Self::BOARD.0 / Self::FIRST_RANK;
    const LAST_FILE: u128 = Self::FIRST_FILE << (N - 1);
    const OUTER_FILES: u128 = Self::FIRST_FILE | Self::LAST_FILE;
    const OUTER_RANKS: u128 = Self::FIRST_RANK | Self::FIRST_RANK << (N * (N - 1));

    /// The same cells, where `M` is known to be `N`.
    pub(super) const fn cast<const M: u8>(self) -> Bitboard<M> {
        Bitboard(self.0)
    }

    /// A bit for each cell, by its [`index`](Cell::index).
    #[inline]
    pub const fn bits(self) -> u128 {
        // The mask changes nothing, but lets a small board's work be done in 64 bits.
        if N <= 8 { self.0 & u64::MAX as u128 } else { self.0 }
    }

    /// These cells if `condition` holds, and otherwise none.
    #[inline]
    pub const fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.bits() == 0
    }

    #[inline]
    pub const fn len(self) -> u32 {
        self.bits().count_ones()
    }

    /// Whether the two sets share a cell.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.bits() & other.bits() != 0
    }

    #[inline]
    pub fn contains(self, cell: Cell<N>) -> bool {
        self.meets(cell.bit())
    }

    /// Every cell moved one step; those that leave the board are dropped.
    #[inline]
    pub const fn shift(self, direction: Direction) -> Self {
        let moved = Self(match direction {
            Direction::East => (self.bits() & !Self::LAST_FILE) << 1,
            Direction::North => (self.bits() << N) & Self::BOARD.0,
            Direction::West => (self.bits() & !Self::FIRST_FILE) >> 1,
            Direction::South => self.bits() >> N,
        });
        Self(moved.bits())
    }

    /// The cells that share a side with one of these.
    #[inline]
    pub const fn neighbours(self) -> Self {
        use Direction::{East, North, South, West};
        Self(self.shift(East).0 | self.shift(North).0 | self.shift(West).0 | self.shift(South).0)
    }

    /// All that these cells reach by steps through `open`, or `None` as soon as that meets `stop`.
    #[inline]
    pub fn flood_unless(self, open: Self, stop: Self) -> Option<Self> {
        self.flood_until(open, stop).ok()
    }

    /// As [`flood_unless`](Self::flood_unless), failing with the nearest cells of `stop`.
    #[inline]
    pub(crate) fn flood_until(self, open: Self, stop: Self) -> Result<Self, Self> {
        let mut reached = self;
        while !reached.meets(stop) {
            let grown = reached | (reached.neighbours() & open);
            if grown == reached {
                return Ok(reached);
            }
            reached = grown;
        }
        Err(reached & stop)
    }

    /// All that these cells reach by steps through `open`.
    #[inline]
    pub fn flood(self, open: Self) -> Self {
        self.flood_unless(open, Self::EMPTY).unwrap_or(self)
    }

    /// All that these cells reach by one straight move through `open`.
    #[inline]
    pub fn slides(self, open: Self) -> Self {
        let (from, open) = (self.bits(), open.bits());
        // A carry runs east through open cells, which is quicker than a fill.
        let eastward = open & !Self::FIRST_FILE;
        let first_steps = from << 1 & eastward;
        let east = ((eastward + first_steps) ^ eastward | first_steps) & eastward;
        let north = Self::fill(from, open, |bits, steps| bits << (steps * N));
        let south = Self::fill(from, open, |bits, steps| bits >> (steps * N));
        let west = Self::fill(from, open & !Self::LAST_FILE, |bits, steps| bits >> steps);
        Self(east | north | south | west)
    }

    /// A Kogge-Stone fill in the direction of `shift`: up to 8 steps, or 10 on a large board.
    #[inline]
    fn fill(from: u128, open: u128, shift: impl Fn(u128, u8) -> u128) -> u128 {
        let open_2 = open & shift(open, 1);
        let open_4 = open_2 & shift(open_2, 2);
        let mut reached = open & shift(from, 1);
        reached |= open & shift(reached, 1);
        reached |= open_2 & shift(reached, 2);
        reached |= open_4 & shift(reached, 4);
        if N > 9 { reached | open_2 & shift(reached, 2) } else { reached }
    }

    /// The part of a ray in this direction that comes before the first of the `blockers`.
    #[inline]
    pub(super) fn before(self, blockers: Self, direction: Direction) -> Self {
        let blockers = (self & blockers).0;
        match direction {
            Direction::East | Direction::North => {
                Self(self.0 & blockers.wrapping_sub(1) & !blockers)
            }
            Direction::West | Direction::South => {
                // `| 1` avoids the logarithm of zero. With no blocker, the whole ray is kept.
                let nearest = Cell::<N>((blockers | 1).ilog2() as u8);
                Self(self.0 & !(nearest.bit().0 - 1) & !blockers)
            }
        }
    }
}

impl<const N: u8> Iterator for Bitboard<N> {
    type Item = Cell<N>;

    #[inline]
    fn next(&mut self) -> Option<Cell<N>> {
        let bits = self.bits();
        (bits != 0).then(|| {
            let lowest = Cell(bits.trailing_zeros() as u8);
            self.0 = bits & (bits - 1);
            lowest
        })
    }
}

impl<const N: u8> FromIterator<Cell<N>> for Bitboard<N> {
    #[inline]
    fn from_iter<Cells: IntoIterator<Item = Cell<N>>>(cells: Cells) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell.bit())
    }
}

macro_rules! set_operators {
    ($($name:ident $method:ident |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl<const N: u8> $name for Bitboard<N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.bits(), other.bits());
                Self($bits)
            }
        }
    )*};
}

set_operators! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    BitXor bitxor |a, b| a ^ b;
    Sub sub |a, b| a & !b;
}

impl<const N: u8> BitOrAssign for Bitboard<N> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: u8> BitXorAssign for Bitboard<N> {
    #[inline]
    fn bitxor_assign(&mut self, other: Self) {
        *self = *self ^ other;
    }
}
