//! What kind of search is wanted.

use super::bias::Bias;
use super::table::MAX_DEPTH;
use crate::limits::Limits;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    /// The limits that the search will have in all, by which it plans.
    pub limits: Limits,
    /// At 0, each move is judged by the position that it leads to.
    pub max_depth: i32,
    /// How many of the best moves get a score and a line.
    pub lines: usize,
    /// How many of the most promising moves are searched beyond the first depth.
    pub width: usize,
    pub bias: Bias,
    pub seed: u64,
    /// No win or loss within this many plies is overlooked, as far as the limits allow.
    pub proof_plies: usize,
    /// Whether to search on when there is only one move to play.
    pub needs_score: bool,
}

impl Options {
    /// Full strength, with nothing left to chance.
    pub fn full(limits: Limits) -> Self {
        Self {
            limits,
            max_depth: MAX_DEPTH,
            lines: 1,
            width: usize::MAX,
            bias: Bias::default(),
            seed: 0,
            proof_plies: 6,
            needs_score: true,
        }
    }
}
