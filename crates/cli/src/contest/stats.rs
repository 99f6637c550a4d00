//! What a run of paired games says about two players' strength.

use std::fmt;

/// The normal quantile that gives 95% error bars.
const Z95: f64 = 1.96;
/// The log-likelihood ratio at which a sequential test stops, for 5% errors of either kind: ln 19.
const SPRT_BOUND: f64 = 2.944;
/// The variance of fewer pairs than this is too uncertain to stop a sequential test on.
const SPRT_MIN_PAIRS: u32 = 20;

/// How often a pair of games gave the first player 0, ½, 1, 1½ and 2 points.
///
/// The two games of a pair share an opening, so the pair is the independent sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs([u32; 5]);

impl Pairs {
    pub fn add(&mut self, half_points: usize) {
        self.0[half_points] += 1;
    }

    pub fn count(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The first player's share of the points.
    pub fn score(&self) -> f64 {
        self.average(|score| score)
    }

    /// The log-likelihood ratio of the first player leading by `high` Elo rather than by `low`.
    pub fn likelihood_ratio(&self, low: f64, high: f64) -> f64 {
        let (low, high) = (score_of(low), score_of(high));
        (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance_of_score())
    }

    /// Whether the first player leads by `high` Elo rather than by `low`, once that is settled.
    pub fn verdict(&self, low: f64, high: f64) -> Option<bool> {
        let ratio = self.likelihood_ratio(low, high);
        (self.count() >= SPRT_MIN_PAIRS && ratio.abs() >= SPRT_BOUND).then_some(ratio > 0.0)
    }

    /// Half a lost pair and half a won pair are added, so that a clean sweep has an error bar too.
    fn variance_of_score(&self) -> f64 {
        let (mean, count) = (self.score(), f64::from(self.count()));
        let observed = count * self.average(|score| (score - mean).powi(2));
        let prior = (mean.powi(2) + (1.0 - mean).powi(2)) / 2.0;
        (observed + prior) / (count + 1.0) / count
    }

    fn average(&self, of: impl Fn(f64) -> f64) -> f64 {
        let terms =
            (0..).zip(self.0).map(|(halves, pairs)| f64::from(pairs) * of(f64::from(halves) / 4.0));
        terms.sum::<f64>() / f64::from(self.count())
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (score, error) = (self.score(), Z95 * self.variance_of_score().sqrt());
        let [low, elo, high] = [score - error, score, score + error].map(elo_of);
        write!(
            f,
            "{:.1}% ± {:.1}, Elo {elo:+.0} ({low:+.0} to {high:+.0})",
            100.0 * score,
            100.0 * error
        )
    }
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert_eq!(Pairs([0, 0, 50, 0, 50]).to_string(), "75.0% ± 5.0, Elo +191 (+147 to +241)");
    }

    #[test]
    fn a_clean_sweep_has_a_lower_bound_only() {
        assert_eq!(Pairs([0, 0, 0, 0, 10]).to_string(), "100.0% ± 13.2, Elo +inf (+327 to +inf)");
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        assert_eq!(Pairs([10, 0, 20, 0, 12]).verdict(0.0, 10.0), None);
        assert_eq!(Pairs([100, 0, 200, 0, 200]).verdict(0.0, 10.0), Some(true));
        assert_eq!(Pairs([200, 0, 200, 0, 100]).verdict(0.0, 10.0), Some(false));
    }
}
