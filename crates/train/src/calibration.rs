//! Turns the search's scores into honest chances, by comparing them with how games really ended.

use longhouse_engine::training::SLOPE_ONE;
use serde::{Deserialize, Serialize};

/// Scores are counted in this many bins, each of this many log-odds, either side of zero.
const BINS: usize = 129;
const BIN_WIDTH: f32 = 0.1;
/// What a generation's games still count for in the next, as the network moves on.
const RETENTION: f32 = 0.95;

/// A score, and the points that the side to move went on to take.
pub struct Forecast {
    pub head: usize,
    pub log_odds: f32,
    pub points: f32,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Bin {
    count: f32,
    points: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Calibration {
    by_head: Vec<Vec<Bin>>,
}

impl Calibration {
    pub fn new(heads: usize) -> Self {
        Self { by_head: vec![vec![Bin::default(); BINS]; heads] }
    }

    pub fn add_generation<'a>(&mut self, forecasts: impl Iterator<Item = &'a Forecast>) {
        for bin in self.by_head.iter_mut().flatten() {
            *bin = Bin { count: bin.count * RETENTION, points: bin.points * RETENTION };
        }
        for forecast in forecasts {
            let index = (forecast.log_odds / BIN_WIDTH + (BINS / 2) as f32).round() as usize;
            let bin = &mut self.by_head[forecast.head][index.min(BINS - 1)];
            *bin = Bin { count: bin.count + 1.0, points: bin.points + forecast.points };
        }
    }

    /// For each head, the slope under which the results were likeliest, as the weights file has it.
    pub fn export(&self) -> impl Iterator<Item = u8> {
        self.by_head.iter().map(|bins| {
            let slopes = 1..=u8::MAX;
            slopes
                .min_by(|&a, &b| log_loss(bins, a).total_cmp(&log_loss(bins, b)))
                .unwrap_or_default()
        })
    }
}

fn log_loss(bins: &[Bin], slope: u8) -> f32 {
    let slope = f32::from(slope) / SLOPE_ONE as f32;
    let of_bin = |(index, bin): (usize, &Bin)| {
        let log_odds = slope * BIN_WIDTH * (index as f32 - (BINS / 2) as f32);
        // This form of -ln(sigmoid(x)) cannot overflow.
        let cost = |x: f32| (-x).max(0.0) + (-x.abs()).exp().ln_1p();
        bin.points * cost(log_odds) + (bin.count - bin.points) * cost(-log_odds)
    };
    // A head with few games behind it keeps a slope near 1.
    bins.iter().enumerate().map(of_bin).sum::<f32>() + slope.ln().powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::sigmoid;

    #[test]
    fn it_finds_how_overconfident_the_scores_were() {
        let forecast = |step: i16| {
            let log_odds = f32::from(step % 40) * BIN_WIDTH;
            Forecast { head: 0, log_odds, points: sigmoid(log_odds / 2.0) }
        };
        let forecasts: Vec<Forecast> = (-4000..4000).map(forecast).collect();
        let mut calibration = Calibration::new(2);
        calibration.add_generation(forecasts.iter());
        assert_eq!(
            calibration.export().map(i32::from).collect::<Vec<_>>(),
            [SLOPE_ONE / 2, SLOPE_ONE]
        );
    }
}
