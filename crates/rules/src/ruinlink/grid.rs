//! The lines of a board, and which of them cross each square.

use crate::Square;

/// The number of lines on the largest board, rounded up to whole vectors.
pub const MAX_LINES: usize = 72;

/// A rank, file or diagonal. Its squares are its places, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    first: Square,
    step: i8,
    len: u8,
}

impl Line {
    #[inline]
    pub const fn length(self) -> u8 {
        self.len
    }

    /// A bit for each of its places.
    #[inline]
    pub const fn mask(self) -> u16 {
        (1 << self.len) - 1
    }

    /// The square at one of its places.
    #[inline]
    pub const fn square(self, place: u8) -> Square {
        debug_assert!(place < self.len);
        Square(self.first.0.wrapping_add((self.step as u8).wrapping_mul(place)))
    }
}

/// Where a square lies on one of its four lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    /// An index into [`Grid::lines`].
    pub line: u8,
    /// The square's place on that line.
    pub place: u8,
}

/// The geometry of one board size.
#[derive(Debug, PartialEq, Eq)]
pub struct Grid {
    lines: [Line; MAX_LINES],
    line_count: usize,
    crossings: [[Crossing; 4]; Square::INDICES],
}

impl Grid {
    #[inline]
    pub(super) fn of_size(size: u8) -> &'static Self {
        static GRIDS: [Grid; 3] = [Grid::new(8), Grid::new(10), Grid::new(12)];
        &GRIDS[usize::from(size - 8) / 2]
    }

    /// The ranks from 1 up, the files from `a`, the rising diagonals, then the falling ones.
    #[inline]
    pub fn lines(&self) -> &[Line] {
        &self.lines[..self.line_count]
    }

    /// A square's rank, file, rising diagonal and falling diagonal.
    #[inline]
    pub fn crossings(&self, square: Square) -> [Crossing; 4] {
        self.crossings[square.index()]
    }

    const fn new(size: u8) -> Self {
        let mut grid = Self {
            lines: [Line { first: Square(0), step: 0, len: 0 }; MAX_LINES],
            line_count: 0,
            crossings: [[Crossing { line: 0, place: 0 }; 4]; Square::INDICES],
        };
        let area = size as usize * size as usize;
        let mut n = 0;
        while n < 4 * area {
            let square = (n % area) as u8;
            grid.add_line_from(Square::new(square % size, square / size), n / area, size as i8);
            n += 1;
        }
        grid
    }

    /// Adds the line that starts at `first` and runs in this direction, if one does.
    const fn add_line_from(&mut self, first: Square, direction: usize, size: i8) {
        const fn is_on_board(file: i8, rank: i8, size: i8) -> bool {
            0 <= file && file < size && 0 <= rank && rank < size
        }
        let (files, ranks) = [(1, 0), (0, 1), (1, 1), (1, -1)][direction];
        let (mut file, mut rank) = (first.file() as i8, first.rank() as i8);
        if is_on_board(file - files, rank - ranks, size) {
            return;
        }
        let mut len = 0;
        while is_on_board(file, rank, size) {
            self.crossings[Square::new(file as u8, rank as u8).index()][direction] =
                Crossing { line: self.line_count as u8, place: len };
            (file, rank, len) = (file + files, rank + ranks, len + 1);
        }
        self.lines[self.line_count] =
            Line { first, step: files + ranks * Square::RANK_STEP as i8, len };
        self.line_count += 1;
    }
}

/// The places whose bits are set, lowest first.
#[inline]
pub fn places(mut bits: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let place = bits.trailing_zeros() as u8;
            bits &= bits - 1;
            place
        })
    })
}
