//! The squeeze: a mop-up evaluation for attackers who are far ahead.
//!
//! To the network, all positions with a caged king look won alike, so it would shuffle among them.
//! Taking room from his loose men gives the search a slope, and ends in a ring or a capture.

use longhouse_rules::Side;
use longhouse_rules::tafl::{Bitboard, FixedRules, Position, Rules};

use crate::network::Evaluator;
use crate::score::{LOGIT, Score};

/// The network wins most games sooner than this by itself.
const FIRST_PLY: usize = 100;
/// With less of a lead, the network's caution is worth more than progress.
const LEAST_LEAD: Score = LOGIT;

const REACHABLE_CELL: Score = 20;
const CELL_OF_ROOM: Score = 10;
const DEFENDER: Score = 200;
const ATTACKER: Score = 60;

/// Whether the side to move should squeeze, in the position after `plies` plies.
pub(crate) fn is_due<const N: u8, R: FixedRules>(
    evaluator: &mut Evaluator<Position<N, R>>,
    position: &Position<N, R>,
    plies: usize,
) -> bool {
    R::RULESET.has_encirclement
        && plies >= FIRST_PLY
        && position.side_to_move() == Side::ATTACKERS
        && evaluator.evaluate(position) >= LEAST_LEAD
}

/// All that the defenders still have, which the attackers are to take from them.
pub(super) fn slack<const N: u8>(position: &Position<N, impl Rules>) -> Score {
    let (attackers, defenders) =
        (position.pieces(Side::ATTACKERS), position.pieces(Side::DEFENDERS));
    let reach = defenders.slides(Bitboard::BOARD - position.occupied());
    let room = position.defenders_room();
    let value = |cells: Bitboard<N>, each: Score| cells.len() as Score * each;
    value(reach, REACHABLE_CELL) + value(room, CELL_OF_ROOM) + value(defenders, DEFENDER)
        - value(attackers, ATTACKER)
}
