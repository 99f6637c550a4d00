//! The king's short tactics, told exactly from the bitboards: open roads, blocks and traps.

use longhouse_rules::Side;
use longhouse_rules::tafl::{Bitboard, Cell, Direction, Position};

use crate::board::Threat;

/// Where the side to move is to put its pieces.
pub(super) struct Targets<const N: u8> {
    pub soldiers: Bitboard<N>,
    pub king: Bitboard<N>,
}

impl<const N: u8> Targets<N> {
    pub const ANYWHERE: Self = Self { soldiers: Bitboard::BOARD, king: Bitboard::BOARD };
}

#[inline]
pub(super) fn threat<const N: u8>(position: &Position<N>) -> Threat {
    let can_escape = || !open_roads(position).is_empty();
    let can_capture = || !reachable_traps(position).is_empty();
    let (wins, is_threatened): (bool, &dyn Fn() -> bool) = match position.side_to_move() {
        Side::ATTACKERS => (can_capture(), &can_escape),
        Side::DEFENDERS => (can_escape(), &can_capture),
    };
    if wins {
        Threat::Winning
    } else if is_threatened() {
        Threat::Threatened
    } else {
        Threat::Calm
    }
}

/// The moves that might save a threatened side.
pub(super) fn defences<const N: u8>(position: &Position<N>) -> Targets<N> {
    let soldiers = match position.side_to_move() {
        Side::ATTACKERS => {
            // One piece cannot block two roads.
            let roads = open_roads(position);
            if (roads & Bitboard::CORNERS).len() == 1 { roads } else { Bitboard::EMPTY }
        }
        Side::DEFENDERS => {
            // Fill the trap, cut the way to it, or take an attacker.
            let traps = reachable_traps(position);
            let ways = traps.slides(Bitboard::BOARD - position.occupied());
            traps | ways | position.capture_cells(Side::DEFENDERS)
        }
    };
    Targets { soldiers, king: Bitboard::BOARD }
}

/// Captures, and the king's moves onto an open road.
#[inline]
pub(super) fn forcing<const N: u8>(position: &Position<N>) -> Targets<N> {
    let captures = position.capture_cells(position.side_to_move());
    let king = match position.side_to_move() {
        Side::ATTACKERS => Bitboard::EMPTY,
        Side::DEFENDERS => captures | approaches(position),
    };
    Targets { soldiers: captures, king }
}

/// The cells from which the king would have an open road to a corner.
#[inline]
pub(super) fn approaches<const N: u8>(position: &Position<N>) -> Bitboard<N> {
    Bitboard::CORNERS.slides(Bitboard::BOARD - (position.occupied() - position.king()))
}

/// The cells in a clear line with one of the `targets`, the first piece each way included.
#[inline]
pub(super) fn in_line_with<const N: u8>(
    targets: Bitboard<N>,
    occupied: Bitboard<N>,
) -> Bitboard<N> {
    targets.fold(Bitboard::EMPTY, |seen, target| seen | target.sight(occupied))
}

/// The cells of the king's open roads, each with its corner.
#[inline]
fn open_roads<const N: u8>(position: &Position<N>) -> Bitboard<N> {
    let Some(king) = (position.king() & Bitboard::EDGE).next() else { return Bitboard::EMPTY };
    let rays = Direction::ALL.into_iter().map(|direction| king.ray(direction));
    rays.filter(|ray| ray.meets(Bitboard::CORNERS) && !ray.meets(position.occupied()))
        .fold(Bitboard::EMPTY, |roads, road| roads | road)
}

/// The cells to which an attacker can move and take the king.
#[inline]
fn reachable_traps<const N: u8>(position: &Position<N>) -> Bitboard<N> {
    let is_reachable =
        |trap: &Cell<N>| trap.sight(position.occupied()).meets(position.soldiers(Side::ATTACKERS));
    position.king_traps().filter(is_reachable).collect()
}

#[cfg(test)]
mod tests {
    use longhouse_rules::{Position as AnyPosition, Reason, Variant};

    use super::*;
    use crate::board::{Board, MoveKind, PackedMove};
    use crate::tafl::packing::decode;
    use crate::testing::random_positions;

    fn moves<const N: u8>(position: &Position<N>, which: MoveKind) -> Vec<PackedMove> {
        let mut moves = Vec::new();
        position.generate(which, |mv| moves.push(mv));
        moves
    }

    fn after<const N: u8>(mut position: Position<N>, mv: PackedMove) -> Position<N> {
        position.play(decode(mv));
        position
    }

    /// Whether any move lets the king escape or takes him, found by trying them all.
    fn decides_the_king<const N: u8>(position: &Position<N>) -> bool {
        let outcomes = moves(position, MoveKind::All)
            .into_iter()
            .filter_map(|mv| after(*position, mv).outcome());
        outcomes
            .into_iter()
            .any(|outcome| matches!(outcome.reason, Reason::Escape | Reason::KingCaptured))
    }

    fn check<const N: u8>(position: Position<N>) -> Threat {
        let mut passed = position;
        passed.pass();
        let expected = match (decides_the_king(&position), decides_the_king(&passed)) {
            (true, _) => Threat::Winning,
            (false, true) => Threat::Threatened,
            (false, false) => Threat::Calm,
        };
        assert_eq!(threat(&position), expected, "{position:?}");

        let forcing = moves(&position, MoveKind::Forcing);
        let defences = if expected == Threat::Threatened {
            moves(&position, MoveKind::Defences)
        } else {
            Vec::new()
        };
        for mv in moves(&position, MoveKind::All) {
            let captures = !{ position }.play(decode(mv)).soldiers().is_empty();
            assert!(!captures || forcing.contains(&mv), "{position:?} {mv:?}");
            if expected == Threat::Threatened && !defences.contains(&mv) {
                assert!(decides_the_king(&after(position, mv)), "{position:?} {mv:?}");
            }
        }
        expected
    }

    #[test]
    fn the_tactics_agree_with_trying_every_move() {
        for variant in [Variant::Copenhagen, Variant::Brandubh] {
            let seen: Vec<Threat> = random_positions(variant)
                .take(20_000)
                .map(|position| match position {
                    AnyPosition::Copenhagen(position) => check(position),
                    AnyPosition::Brandubh(position) => check(position),
                    AnyPosition::RuinLink(_) => unreachable!(),
                })
                .collect();
            assert!(seen.contains(&Threat::Winning) && seen.contains(&Threat::Threatened));
        }
    }

    #[test]
    fn sliding_a_set_is_sliding_each_piece() {
        for position in random_positions(Variant::Copenhagen).take(2_000) {
            let AnyPosition::Copenhagen(position) = position else { unreachable!() };
            let (pieces, occupied) =
                (position.pieces(position.side_to_move()), position.occupied());
            let one_by_one =
                pieces.fold(Bitboard::EMPTY, |reach, piece| reach | piece.slides(occupied));
            assert_eq!(pieces.slides(Bitboard::BOARD - occupied), one_by_one);
        }
    }
}
