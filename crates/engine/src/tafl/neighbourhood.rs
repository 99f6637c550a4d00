//! Who stands on the eight cells around a cell, turned so that the king always lies the same way.

use longhouse_rules::tafl::{Bitboard, Cell, Direction, Move, Position, Rules};
use longhouse_rules::{Side, Symmetry};

use super::marks::{MARKS, Marks};
use super::packing::CELLS;
use crate::network::stack;

/// A neighbourhood is a number in base 3, with a digit for each of the [`STEPS`].
pub(super) const NEIGHBOURHOODS: usize = 3_usize.pow(8);

/// Files and ranks: the four sides, and then the four corners.
const STEPS: [(i8, i8); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

/// By a symmetry's number, and then by the steps that lead to a piece: those pieces' turned digits.
static TURNED: [[u16; MARKS]; 8] = {
    let mut turned = [[0; MARKS]; 8];
    let mut n = 0;
    while n < 8 * MARKS * 64 {
        let (symmetry, marks, step, digit) = (n / 64 / MARKS, n / 64 % MARKS, n / 8 % 8, n % 8);
        let (files, ranks) = Symmetry::numbered(symmetry).of_step(STEPS[step]);
        if marks >> step & 1 == 1 && STEPS[digit].0 == files && STEPS[digit].1 == ranks {
            turned[symmetry][marks] += 3_u16.pow(digit as u32);
        }
        n += 1;
    }
    turned
};

/// The neighbourhoods of all the cells of a position.
pub(super) struct Neighbourhoods<const N: u8> {
    /// By side.
    pieces: [Marks; 2],
    symmetries: &'static [u8; CELLS],
}

impl<const N: u8> Neighbourhoods<N> {
    /// By the king's cell and then another: the symmetry that puts it east-north-east of him.
    const SYMMETRIES: &[[u8; CELLS]; CELLS] = &{
        let (mut symmetries, size) = ([[0; CELLS]; CELLS], N as usize);
        let mut n = 0;
        while n < CELLS * CELLS {
            let (king, cell) = (n / CELLS, n % CELLS);
            let files = (cell % size) as i32 - (king % size) as i32;
            let ranks = (cell / size) as i32 - (king / size) as i32;
            let is_steep = ranks.abs() > files.abs();
            symmetries[king][cell] = Symmetry::number(files < 0, ranks < 0, is_steep) as u8;
            n += 1;
        }
        symmetries
    };

    /// By the cell left less the cell reached, as a byte: the marks of all steps but the one back.
    const BUT_THE_STEP_BACK: &[u8; 256] = &{
        let mut marks = [u8::MAX; 256];
        let mut step = 0;
        while step < 4 {
            marks[(STEPS[step].0 + STEPS[step].1 * N as i8) as u8 as usize] = !(1 << step);
            step += 1;
        }
        marks
    };

    #[inline]
    pub fn of(position: &Position<N, impl Rules>) -> Self {
        use Direction::{East, North, South, West};
        let around = |pieces: Bitboard<N>| {
            let [right, left, up, down] = [West, East, South, North].map(|way| pieces.shift(way));
            let corners = [up.shift(West), up.shift(East), down.shift(West), down.shift(East)];
            Marks::of([right, left, up, down, corners[0], corners[1], corners[2], corners[3]])
        };
        let king = position.king().next().unwrap_or_default();
        Self {
            pieces: Side::BOTH.map(|side| around(position.pieces(side))),
            symmetries: &Self::SYMMETRIES[king.index()],
        }
    }

    #[inline]
    pub fn at(&self, cell: Cell<N>) -> usize {
        self.among(cell, u8::MAX)
    }

    /// That of a move's target, once the piece has left its own cell.
    #[inline]
    pub fn on_arrival(&self, Move { from, to }: Move<N>) -> usize {
        self.among(to, Self::BUT_THE_STEP_BACK[from.index().wrapping_sub(to.index()) % 256])
    }

    #[inline]
    fn among(&self, cell: Cell<N>, steps: u8) -> usize {
        let turned = &TURNED[usize::from(self.symmetries[cell.index()] % 8)];
        let digits = |side: usize| turned[usize::from(self.pieces[side].at(cell) & steps)];
        usize::from(digits(0) + 2 * digits(1))
    }
}

/// The neighbourhoods that differ by more than a symmetry.
const SHAPES: usize = 954;
const SIDES: usize = 3_usize.pow(4);
const TABLES: [usize; 4] = [SHAPES, MARKS, MARKS, SIDES];
pub(super) const ROWS: usize = SHAPES + 2 * MARKS + SIDES;

/// Each neighbourhood's rows: for its shape, for each side's pieces, and for its four sides.
pub(super) fn factors() -> Vec<[usize; 4]> {
    let (mut all, mut shapes) = (Vec::<[usize; 4]>::new(), 0..);
    for neighbourhood in 0..NEIGHBOURHOODS {
        let digit = |step: u32| neighbourhood / 3_usize.pow(step) % 3;
        let [attackers, defenders]: [usize; 2] =
            [1, 2].map(|side| (0..8).map(|step| usize::from(digit(step) == side) << step).sum());
        let turn = |turned: &[u16; MARKS]| usize::from(turned[attackers] + 2 * turned[defenders]);
        let first_alike = TURNED.iter().map(turn).min().and_then(|first| all.get(first));
        let shape = first_alike.map(|rows| rows[0]).or_else(|| shapes.next()).unwrap_or_default();
        all.push(stack([shape, attackers, defenders, neighbourhood % SIDES], TABLES));
    }
    debug_assert_eq!(shapes.start, SHAPES);
    all
}
