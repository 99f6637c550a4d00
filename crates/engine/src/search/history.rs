//! The history and killer heuristics: moves that have caused cutoffs are tried sooner.

use crate::board::PackedMove;
use crate::score::{LOGIT, MAX_PLY, Score};

/// The rating of a move that lately refuted another at the same distance from the root.
const KILLER_BONUS: Score = LOGIT;
/// The most that a move's history can add to its rating, or take from it.
const MAX_HISTORY: Score = 200;
/// What a cutoff adds to that history for each ply of depth.
const HISTORY_PER_PLY: Score = 12;

/// A rating in the high bits and a move in the low ones, so that the greatest is tried next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(i32);

impl Candidate {
    #[inline]
    pub fn new(mv: PackedMove, rating: Score) -> Self {
        Self(rating * PackedMove::COUNT as i32 + i32::from(mv.0))
    }

    #[inline]
    pub fn rating(self) -> Score {
        self.0.div_euclid(PackedMove::COUNT as i32)
    }

    #[inline]
    pub fn mv(self) -> PackedMove {
        PackedMove(self.0 as u16 % PackedMove::COUNT as u16)
    }
}

/// Which moves have caused cutoffs.
#[derive(Default)]
pub(super) struct History {
    /// By move, then side.
    scores: Vec<[i16; 2]>,
    /// By ply, latest first.
    killers: Vec<[PackedMove; 2]>,
}

impl History {
    pub fn reset(&mut self) {
        self.scores = vec![[0; 2]; PackedMove::COUNT];
        self.killers = vec![[PackedMove::NONE; 2]; MAX_PLY];
    }

    #[inline]
    pub fn bonus(&self, side: usize, ply: usize) -> impl Fn(PackedMove) -> Score {
        let (scores, [latest, earlier]) = (&self.scores[..PackedMove::COUNT], self.killers[ply]);
        move |mv| {
            let is_killer = (mv == latest) | (mv == earlier);
            Score::from(scores[usize::from(mv.0)][side]) + KILLER_BONUS * Score::from(is_killer)
        }
    }

    /// Credits the move that caused a cutoff, and debits those that were tried before it.
    pub fn note_cutoff(
        &mut self,
        mv: PackedMove,
        failed: &[Candidate],
        side: usize,
        ply: usize,
        depth: i32,
    ) {
        let credit = (HISTORY_PER_PLY * depth).min(MAX_HISTORY / 2);
        self.credit(mv, side, credit);
        failed.iter().for_each(|failed| self.credit(failed.mv(), side, -credit));
        let killers = &mut self.killers[ply];
        if killers[0] != mv {
            *killers = [mv, killers[0]];
        }
    }

    /// History gravity: the nearer a score is to its limit, the less it moves that way.
    fn credit(&mut self, mv: PackedMove, side: usize, change: Score) {
        let scores = &mut self.scores[usize::from(mv.0)][side];
        *scores += (change - Score::from(*scores) * change.abs() / MAX_HISTORY) as i16;
    }
}
