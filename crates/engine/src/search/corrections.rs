//! Correction history: the network's average error in similar positions, as searches have found it.

use crate::board::CORRECTION_KEYS;
use crate::score::{LOGIT, Score};

/// Corrections are kept this much finer than scores, so that each surprise moves one only a little.
const GRAIN: i32 = 128;
const MAX_CORRECTION: Score = LOGIT / 2;
const MAX_SURPRISE: Score = 200;
/// A surprise counts once for each ply of depth, up to this.
const MAX_WEIGHT: i32 = 8;

/// By [`Board::correction_key`](crate::board::Board::correction_key).
#[derive(Default)]
pub(super) struct Corrections(Vec<i16>);

impl Corrections {
    pub fn reset(&mut self) {
        self.0 = vec![0; CORRECTION_KEYS];
    }

    #[inline]
    pub fn of(&self, key: usize) -> Score {
        Score::from(self.0[key]) / GRAIN
    }

    /// Takes note that a search found `surprise` more than the corrected estimate.
    pub fn learn(&mut self, key: usize, surprise: Score, depth: i32) {
        let change = surprise.clamp(-MAX_SURPRISE, MAX_SURPRISE) * depth.min(MAX_WEIGHT);
        let limit = MAX_CORRECTION * GRAIN;
        self.0[key] = (i32::from(self.0[key]) + change).clamp(-limit, limit) as i16;
    }
}
