//! What makes a tafl move promising: where it starts and ends as the king sees it, who stands
//! around those cells, and what is at stake on them.

use longhouse_rules::Side;
use longhouse_rules::tafl::{Bitboard, Direction, Move, Position, Rules};

use super::packing::{CELLS, decode};
use super::tactics;
use super::view::View;
use crate::board::PackedMove;
use crate::network::{MOVE_FEATURES, stack};

/// Attacker, defender and king.
const KINDS: usize = 3;
const KING: usize = 2;

/// Up to four friends or foes, beside a cell or at its corners.
const NEIGHBOURHOODS: usize = 5 * 5 * 5 * 5;
const ARRIVAL_MARKS: usize = 8;
const DEPARTURE_MARKS: usize = 4;

/// Which of the marks of an arrival and of a departure are looked at.
#[derive(Clone, Copy)]
pub(super) struct Attention(u8, u8);

impl Attention {
    pub const FULL: Self = Self(u8::MAX, u8::MAX);
    /// All but those which tell that the other side could capture.
    pub const CARELESS: Self = Self(!0b1010, !0b1);
}

/// The number of values that each move feature takes.
const fn ranges<const N: u8>() -> [usize; MOVE_FEATURES] {
    let places = KINDS * View::<N>::KING_BUCKETS * View::<N>::AREA;
    [
        places,
        places,
        KINDS * 2 * NEIGHBOURHOODS,
        KINDS * NEIGHBOURHOODS,
        KINDS << ARRIVAL_MARKS,
        KINDS << (DEPARTURE_MARKS + 2),
    ]
}

pub(super) const fn count<const N: u8>() -> usize {
    let [a, b, c, d, e, f] = ranges::<N>();
    a + b + c + d + e + f
}

#[inline]
pub(super) fn of<const N: u8>(
    position: &Position<N, impl Rules>,
    attention: Attention,
) -> impl Fn(PackedMove) -> [usize; MOVE_FEATURES] {
    let view = View::of(position.king());
    let (king, side) = (position.king().next(), position.side_to_move().index());
    let (neighbourhoods, marks) = (neighbourhoods(position), marks(position));
    move |mv| {
        let Move { from, to } = decode::<N>(mv);
        let kind = if Some(from) == king { KING } else { side };
        // After a single step, the piece's old self is among its new neighbours.
        let is_short = [1, usize::from(N)].contains(&from.index().abs_diff(to.index()));
        let arrival = usize::from(marks[to.index()] & attention.0);
        let departure = usize::from(marks[from.index()] & attention.1);
        let move_features = [
            view.place(kind, to),
            view.place(kind, from),
            (kind * 2 + usize::from(is_short)) * NEIGHBOURHOODS
                + usize::from(neighbourhoods[to.index()]),
            kind * NEIGHBOURHOODS + usize::from(neighbourhoods[from.index()]),
            kind << ARRIVAL_MARKS | arrival,
            (kind << DEPARTURE_MARKS | departure) << 2 | arrival & 3,
        ];
        stack(move_features, ranges::<N>())
    }
}

/// For each cell, four digits in base 5: the attackers beside it and at its corners, then the
/// same for the defenders.
#[inline]
fn neighbourhoods<const N: u8>(position: &Position<N, impl Rules>) -> [u16; CELLS] {
    // Rows of 16 with a margin all round, so that whole rows add up at once.
    let mut pieces = [[0_u16; 18]; 13];
    for (side, digit) in [(Side::ATTACKERS, 1), (Side::DEFENDERS, 25)] {
        for cell in position.pieces(side) {
            pieces[cell.index() / usize::from(N) + 1][cell.index() % usize::from(N) + 1] = digit;
        }
    }
    let mut neighbourhoods = [0; CELLS];
    for (rank, rows) in pieces.windows(3).take(N.into()).enumerate() {
        let around = |file: usize| {
            let above_and_below = |file: usize| rows[0][file] + rows[2][file];
            rows[1][file]
                + rows[1][file + 2]
                + above_and_below(file + 1)
                + 5 * (above_and_below(file) + above_and_below(file + 2))
        };
        let row: [u16; 16] = std::array::from_fn(around);
        neighbourhoods[rank * usize::from(N)..][..16].copy_from_slice(&row);
    }
    neighbourhoods
}

/// For each empty cell, what arriving there would mean; for each piece, what leaving would.
#[inline]
fn marks<const N: u8>(position: &Position<N, impl Rules>) -> [u8; CELLS] {
    let mover = position.side_to_move();
    let (own, enemies) = (position.pieces(mover), position.pieces(!mover));
    let open = Bitboard::BOARD - position.occupied();
    let (own_reach, enemy_reach) = (own.slides(open), enemies.slides(open));
    let king_in_one = position.king().slides(open);
    let king_in_two = king_in_one.slides(open);
    let approaches = tactics::approaches(position);
    let exposed = position.exposed_cells(mover, enemy_reach - position.restricted());
    let opposite = |direction| (own_reach.shift(direction) & enemies).shift(direction);
    let menacing =
        Direction::ALL.into_iter().fold(Bitboard::EMPTY, |cells, way| cells | opposite(way));
    let arrivals: [_; ARRIVAL_MARKS] = [
        position.capture_cells(mover),
        exposed,
        menacing,
        position.capture_cells(!mover) & enemy_reach,
        king_in_one,
        king_in_two,
        approaches,
        ((king_in_one | king_in_two) & approaches).slides(open),
    ];
    let departures: [_; DEPARTURE_MARKS] = [
        exposed,
        (king_in_one | position.king()).neighbours(),
        king_in_two.neighbours(),
        enemy_reach.neighbours(),
    ];

    let mut marks = [0; CELLS];
    for (sets, cells) in [(&arrivals[..], own_reach), (&departures[..], own)] {
        for (bit, &set) in sets.iter().enumerate() {
            (set & cells).for_each(|cell| marks[cell.index()] |= 1 << bit);
        }
    }
    marks
}
