//! What the network is told about a tafl move: where it starts and ends as the king sees it, who
//! stands around those cells, and what is at stake on them.

use longhouse_rules::tafl::{Bitboard, Direction, Move, Position, Rules};

use super::marks::{MARKS, Marks};
use super::neighbourhood::{self, NEIGHBOURHOODS, Neighbourhoods};
use super::packing::decode;
use super::tactics;
use super::view::View;
use crate::board::PackedMove;
use crate::network::{Attention, Vocabulary, stack};

pub(super) const INPUTS_A_MOVE: usize = 9;

/// Attacker, defender and king.
const KINDS: usize = 3;
const KING: usize = 2;
/// Each kind of piece has inputs of its own for arriving, and for leaving.
const ROLES: usize = 2 * KINDS;
/// A byte of marks has a row of its own, and one for each half.
const MARK_ROWS: usize = MARKS + 2 * 16;

/// The inputs, or the rows, of one role: places, neighbourhoods, two bytes of marks, and steps.
const fn inputs<const N: u8>() -> [usize; 5] {
    [View::<N>::PLACES, NEIGHBOURHOODS, MARKS, MARKS, N as usize]
}

const fn rows<const N: u8>() -> [usize; 5] {
    [View::<N>::PLACE_ROWS, neighbourhood::ROWS, MARK_ROWS, MARK_ROWS, N as usize]
}

const fn total([a, b, c, d, e]: [usize; 5]) -> usize {
    a + b + c + d + e
}

pub(super) const fn vocabulary<const N: u8>() -> Vocabulary {
    Vocabulary { inputs: ROLES * total(inputs::<N>()), rows: ROLES * total(rows::<N>()) }
}

pub(super) fn factors<const N: u8>(mut each: impl FnMut(usize, &[usize])) {
    let (neighbourhoods, mut input) = (neighbourhood::factors(), 0);
    for role in 0..ROLES {
        let starts = stack([role * total(rows::<N>()); 5], rows::<N>());
        let mut next = |rows: &[usize]| {
            each(input, rows);
            input += 1;
        };
        View::<N>::place_factors().for_each(|rows| next(&rows.map(|row| starts[0] + row)));
        neighbourhoods.iter().for_each(|rows| next(&rows.map(|row| starts[1] + row)));
        for start in [starts[2], starts[3]] {
            let rows = |marks| [marks, MARKS + marks % 16, MARKS + 16 + marks / 16];
            (0..MARKS).for_each(|marks| next(&rows(marks).map(|row| start + row)));
        }
        (0..N.into()).for_each(|steps: usize| next(&[starts[4] + steps]));
    }
}

#[inline]
pub(super) fn of<const N: u8>(
    position: &Position<N, impl Rules>,
    attention: Attention,
) -> impl Fn(PackedMove) -> [usize; INPUTS_A_MOVE] {
    let view = View::of(position.king());
    let (king, side) = (position.king().next(), position.side_to_move().index());
    let (neighbourhoods, [fights, roads]) =
        (Neighbourhoods::of(position), marks(position, attention));
    move |mv| {
        let mv @ Move { from, to } = decode::<N>(mv);
        let kind = if Some(from) == king { KING } else { side };
        let distance = from.index().abs_diff(to.index());
        let steps = if distance < N.into() { distance } else { distance / usize::from(N) };
        let describe = |role: usize, cell, neighbourhood| {
            let marks = [fights.at(cell), roads.at(cell)].map(usize::from);
            stack([view.place(cell), neighbourhood, marks[0], marks[1], steps], inputs::<N>())
                .map(|input| role * total(inputs::<N>()) + input)
        };
        let [a, b, c, d, e] = describe(2 * kind, to, neighbourhoods.on_arrival(mv));
        let [f, g, h, i, _] = describe(2 * kind + 1, from, neighbourhoods.at(from));
        [a, b, c, d, e, f, g, h, i]
    }
}

/// For each empty cell, what arriving there would mean; for each piece, what leaving would.
/// The first marks are about captures, and the second about the king's ways out.
#[inline]
fn marks<const N: u8>(position: &Position<N, impl Rules>, attention: Attention) -> [Marks; 2] {
    let mover = position.side_to_move();
    let (own, enemies) = (position.pieces(mover), position.pieces(!mover));
    let open = Bitboard::BOARD - position.occupied();
    let (own_reach, enemy_reach) = (own.slides(open), enemies.slides(open));
    let feared = enemy_reach.only_if(attention == Attention::Full) - position.restricted();
    let exposed = position.exposed_cells(mover, feared);
    let opposite = |from: Bitboard<N>| {
        let beyond = |way| (from.shift(way) & enemies).shift(way);
        Direction::ALL.into_iter().fold(Bitboard::EMPTY, |cells, way| cells | beyond(way))
    };
    let (captures, losses) =
        (position.capture_cells(mover), position.capture_cells(!mover) & feared);
    let (to_captures, to_losses) = (captures.slides(open), losses.slides(open));

    let king_in_one = position.king().slides(open);
    let king_in_two = king_in_one.slides(open);
    let king_space = position.king().flood(open);
    let approaches = tactics::approaches(position);
    let guards = ((king_in_one | king_in_two) & approaches).slides(open);
    let room = position.defenders_room();
    let outside = open - room;

    let for_each_cell = |pairs: [(Bitboard<N>, Bitboard<N>); 8]| {
        Marks::of(pairs.map(|(arrival, departure)| (arrival & open) | (departure - open)))
    };
    let fights = for_each_cell([
        (captures, opposite(captures & own_reach)),
        (exposed, exposed),
        (opposite(own_reach), opposite(open)),
        (losses, losses.neighbours()),
        (enemy_reach, enemy_reach.neighbours()),
        (to_captures, to_captures.neighbours()),
        (to_losses, position.capture_cells(!mover).neighbours()),
        (enemy_reach.slides(open), own_reach.neighbours()),
    ]);
    let roads = for_each_cell([
        (king_in_one, (king_in_one | position.king()).neighbours()),
        (king_in_two, king_in_two.neighbours()),
        (approaches, approaches.neighbours()),
        (guards, guards.neighbours()),
        (king_in_two.slides(open), approaches.slides(open).neighbours()),
        (king_space, king_space.neighbours()),
        (room, room.neighbours()),
        (approaches.slides(open), outside.neighbours()),
    ]);
    [fights, roads]
}
