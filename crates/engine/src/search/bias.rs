//! How a weaker player's choice departs from the search's: an offset to each root move's score.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::score::{LOGIT, Score};

/// Small enough that no biased estimate passes for a proved result.
const MAX_BIAS: Score = 12 * LOGIT;

/// The default leaves every score as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bias {
    /// The share of the moves that are ignored, unless they are proved to be best.
    pub ignored_percent: i32,
    /// The share of a move's policy rating that is added, which favours natural-looking moves.
    pub policy_percent: i32,
    /// The most that is added or taken away at random.
    pub noise: Score,
}

impl Bias {
    /// The offset of each move, given their policy ratings from the highest down.
    pub fn per_move(
        self,
        ratings: impl Iterator<Item = Score>,
        seed: u64,
    ) -> impl Iterator<Item = Score> {
        let (mut random, mut highest) = (Pcg32::seed_from_u64(seed), None);
        ratings.map(move |rating| {
            if random.random_range(0..100) < self.ignored_percent {
                return -MAX_BIAS;
            }
            let policy_gap = *highest.get_or_insert(rating) - rating;
            let noise = random.random_range(0..=self.noise) - random.random_range(0..=self.noise);
            (noise - policy_gap * self.policy_percent / 100).clamp(-MAX_BIAS, MAX_BIAS)
        })
    }
}
