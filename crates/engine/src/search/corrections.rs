//! Correction history: where searches keep finding more or less than the network said, they will again.

use crate::board::OUTLINES;
use crate::score::{LOGIT, Score};

/// Corrections are kept this much finer than scores, so that each surprise moves one only a little.
const GRAIN: i32 = 128;
const MAX_CORRECTION: Score = LOGIT / 2;
const MAX_SURPRISE: Score = 200;
/// A surprise counts once for each ply of depth, up to this.
const MAX_WEIGHT: i32 = 8;

/// By [`Board::outline`](crate::board::Board::outline).
#[derive(Default)]
pub(super) struct Corrections(Vec<i16>);

impl Corrections {
    pub fn reset(&mut self) {
        self.0 = vec![0; OUTLINES];
    }

    #[inline]
    pub fn of(&self, outline: usize) -> Score {
        Score::from(self.0[outline]) / GRAIN
    }

    /// Takes note that a search found `surprise` more than the corrected estimate.
    pub fn learn(&mut self, outline: usize, surprise: Score, depth: i32) {
        let change = surprise.clamp(-MAX_SURPRISE, MAX_SURPRISE) * depth.min(MAX_WEIGHT);
        let limit = MAX_CORRECTION * GRAIN;
        self.0[outline] = (i32::from(self.0[outline]) + change).clamp(-limit, limit) as i16;
    }
}
