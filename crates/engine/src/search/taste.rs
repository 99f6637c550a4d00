//! Why a player likes one move more than another, apart from what he finds by searching.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::score::{LOGIT, Score};

/// No estimate with a bias of this size passes for a proved result.
const MAX_BIAS: Score = 12 * LOGIT;

/// The default has no preferences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Taste {
    /// How many moves in a hundred do not occur to him, unless they are proved to be best.
    pub blind_spots: i32,
    /// He likes a move by this many per cent of its rating, which tells how natural it looks.
    pub habit: i32,
    /// He likes or dislikes it by a random amount up to this.
    pub noise: Score,
}

impl Taste {
    /// What is added to the score of each move, given their ratings from the highest down.
    pub fn biases(
        self,
        ratings: impl Iterator<Item = Score>,
        seed: u64,
    ) -> impl Iterator<Item = Score> {
        let (mut random, mut most_natural) = (Pcg32::seed_from_u64(seed), None);
        ratings.map(move |rating| {
            if random.random_range(0..100) < self.blind_spots {
                return -MAX_BIAS;
            }
            let oddness = *most_natural.get_or_insert(rating) - rating;
            let whim = random.random_range(0..=self.noise) - random.random_range(0..=self.noise);
            (whim - oddness * self.habit / 100).clamp(-MAX_BIAS, MAX_BIAS)
        })
    }
}
