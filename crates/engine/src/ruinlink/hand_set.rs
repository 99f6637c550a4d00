//! A judgement of RuinLink positions with weights set by hand.

use longhouse_rules::ruinlink::{Position, firing_places};

use super::{decode, lead};
use crate::board::Judge;
use crate::score::{LOGIT, Score};
use crate::search::Candidate;

const PIECE: Score = 100;
/// For each enemy piece on a line that the side to move can fire, and that the other side can.
const MOVER_THREAT: Score = 75;
const WAITING_THREAT: Score = 25;
const FIRING_SQUARE: Score = 15;
const EDGE_PIECE: Score = -10;

pub(crate) struct HandSet;

impl Judge for HandSet {
    type Board = Position;

    fn estimate(&mut self, board: &Position) -> Score {
        let (mover, size) = (board.side_to_move(), usize::from(board.variant().size()));
        let mut total = PIECE * lead(board);
        for (index, line) in board.grid().lines().iter().enumerate() {
            let (own, other) = (board.lines(mover)[index], board.lines(!mover)[index]);
            let is_edge = [0, size - 1, size, 2 * size - 1].contains(&index);
            let worth = |own: u16, other: u16, threat: Score| {
                let fires = (firing_places(own, other) & line.mask()).count_ones() as Score;
                FIRING_SQUARE * fires
                    + threat * fires.min(1) * other.count_ones() as Score
                    + EDGE_PIECE * Score::from(is_edge) * own.count_ones() as Score
            };
            total += worth(own, other, MOVER_THREAT) - worth(other, own, WAITING_THREAT);
        }
        total / 3
    }

    fn rate(&self, board: &Position, candidates: &mut [Candidate]) {
        for candidate in candidates {
            let victims: u32 =
                board.hits(decode(candidate.step())).iter().map(|hit| hit.count_ones()).sum();
            candidate.raise(victims as Score * 2 * LOGIT);
        }
    }
}
