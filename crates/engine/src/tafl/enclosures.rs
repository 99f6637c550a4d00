//! Where one move might shut a side in: by a fort, by a ring, or by leaving it no move.
//!
//! A move fills only one cell, so it has to be one through which every way out leads. That rules
//! out nearly all positions in a few steps of a flood, and the rules decide the rest.

use longhouse_rules::Side;
use longhouse_rules::tafl::{Bitboard, Position, Rules};

use super::targets::Targets;

/// The targets of all moves that win in one of these ways, and of a few that do not.
#[inline]
pub(super) fn candidates<const N: u8>(position: &Position<N, impl Rules>) -> Targets<N> {
    // Those that touch nothing hostile are quicker to find, and mostly settle it.
    let mover = position.side_to_move();
    let untouched =
        position.pieces(!mover) - (position.pieces(mover) | position.restricted()).neighbours();
    if candidates_given(position, untouched).is_empty() {
        Targets::NOWHERE
    } else {
        candidates_given(position, survivors(position))
    }
}

/// The same, as far as some `survivors` of every move tell.
#[inline]
fn candidates_given<const N: u8>(
    position: &Position<N, impl Rules>,
    survivors: Bitboard<N>,
) -> Targets<N> {
    let steps = survivors.neighbours() - position.occupied() - position.restricted();
    let last_step = if steps.is_empty() { Bitboard::BOARD } else { if_single(steps) };
    let enclosing = match position.side_to_move() {
        Side::ATTACKERS if position.ruleset().has_encirclement => ring(position, survivors),
        Side::DEFENDERS if position.ruleset().has_exit_forts => fort(position, survivors),
        _ => Targets::NOWHERE,
    };
    Targets { soldiers: enclosing.soldiers | last_step, king: enclosing.king | last_step }
}

/// Enemies that no move can take.
#[inline]
fn survivors<const N: u8>(position: &Position<N, impl Rules>) -> Bitboard<N> {
    let mover = position.side_to_move();
    let (captures, enemies) = (position.capture_cells(mover), position.pieces(!mover));
    let survivors = enemies - captures.neighbours();
    if captures.meets(Bitboard::EDGE) {
        // A shieldwall also takes those further along the edge, who all face a piece.
        survivors - (Bitboard::EDGE & position.pieces(mover).neighbours())
    } else {
        survivors
    }
}

#[inline]
fn ring<const N: u8>(position: &Position<N, impl Rules>, defenders: Bitboard<N>) -> Targets<N> {
    let open = Bitboard::BOARD - position.soldiers(Side::ATTACKERS);
    let gaps = gaps(defenders, open, Bitboard::EDGE, position.occupied());
    Targets { soldiers: gaps.unwrap_or(Bitboard::BOARD), ..Targets::NOWHERE }
}

#[inline]
fn fort<const N: u8>(position: &Position<N, impl Rules>, attackers: Bitboard<N>) -> Targets<N> {
    let (king, open) = (position.king(), Bitboard::BOARD - position.soldiers(Side::DEFENDERS));
    if !king.meets(Bitboard::EDGE) {
        let is_walled_in = king.flood_unless(open, attackers).is_some();
        return Targets {
            king: if is_walled_in { Bitboard::EDGE } else { Bitboard::EMPTY },
            ..Targets::NOWHERE
        };
    }
    match gaps(king, open, attackers, position.occupied()) {
        Some(gaps) => Targets { soldiers: gaps, ..Targets::NOWHERE },
        None => Targets::ANYWHERE,
    }
}

/// The free cells of which one may be on every way from `start` through `open` to `goal`.
/// `None` if there is no way even now.
#[inline]
fn gaps<const N: u8>(
    start: Bitboard<N>,
    open: Bitboard<N>,
    goal: Bitboard<N>,
    occupied: Bitboard<N>,
) -> Option<Bitboard<N>> {
    let gaps = shortest_ways(start, open - start, goal)?.narrows - occupied;
    let has_detour = gaps.is_empty() || start.flood_unless(open - gaps, goal).is_none();
    Some(if has_detour { Bitboard::EMPTY } else { gaps })
}

/// The shortest ways from the front of a flood to its goal.
struct Ways<const N: u8> {
    /// The cells of the front at which they begin.
    starts: Bitboard<N>,
    /// The cells that all of them share.
    narrows: Bitboard<N>,
}

fn shortest_ways<const N: u8>(
    front: Bitboard<N>,
    dry: Bitboard<N>,
    goal: Bitboard<N>,
) -> Option<Ways<N>> {
    let (starts, narrows) = if front.meets(goal) {
        (front & goal, Bitboard::EMPTY)
    } else if front.is_empty() {
        return None;
    } else {
        let next = front.neighbours() & dry;
        let onward = shortest_ways(next, dry - next, goal)?;
        (front & onward.starts.neighbours(), onward.narrows)
    };
    Some(Ways { starts, narrows: narrows | if_single(starts) })
}

#[inline]
fn if_single<const N: u8>(cells: Bitboard<N>) -> Bitboard<N> {
    if { cells }.nth(1).is_none() { cells } else { Bitboard::EMPTY }
}
