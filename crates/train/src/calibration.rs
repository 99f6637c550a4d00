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
    /// By head, the slope that it keeps until games say otherwise.
    expected: Vec<u8>,
}

impl Calibration {
    pub fn new(heads: usize) -> Self {
        Self::expecting(&vec![SLOPE_ONE as u8; heads])
    }

    pub fn expecting(slopes: &[u8]) -> Self {
        Self { by_head: vec![vec![Bin::default(); BINS]; slopes.len()], expected: slopes.to_vec() }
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
        self.by_head.iter().zip(&self.expected).map(|(bins, &expected)| {
            let doubt = |slope| (f32::from(slope) / f32::from(expected)).ln().powi(2);
            let costs = (1..=u8::MAX).map(|slope| (log_loss(bins, slope) + doubt(slope), slope));
            costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(expected, |(_, slope)| slope)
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
    bins.iter().enumerate().map(of_bin).sum()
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
