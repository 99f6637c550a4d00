//! The parameters, and the Adam optimiser that moves them.

use std::ops::Range;

use longhouse_engine::training::{Layout, Table};
use rand::RngExt;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// How much of its running mean of gradients, and of their squares, each step replaces.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.005;
/// Steps grow to their full size over this many. Sooner, they would switch many units off for good.
const WARM_UP: f32 = 200.0;
/// Every parameter has to fit a byte.
const LIMIT: f32 = i8::MAX as f32;

/// How one table is treated, in the units of the weights file.
struct Group {
    range: Range<usize>,
    /// The first values are drawn from these.
    start: Range<f32>,
    step: f32,
    /// Gradients smaller than this are followed in proportion, so that a parameter which few
    /// examples touch is not thrown about by them.
    epsilon: f32,
    decay: f32,
}

fn groups(layout: &Layout) -> [Group; 5] {
    let group = |table: &Table, start, step, epsilon, decay| Group {
        range: table.range.clone(),
        start,
        step,
        epsilon,
        decay,
    };
    // A finer unit makes for smaller gradients, and larger numbers.
    let unit = 1.0 / layout.position.one as f32;
    [
        group(&layout.position, -0.5..1.0, 1.4, 0.6 * unit, 0.4 * unit),
        group(&layout.moves, -0.4..0.5, 0.5, 0.01, 0.001),
        group(&layout.hidden, -5.0..5.5, 0.4, 0.01, 0.001),
        group(&layout.value, -12.0..12.0, 0.1, 0.01, 0.0),
        group(&layout.policy, -8.0..8.0, 0.2, 0.01, 0.001),
    ]
}

/// How much of its full step, and of its full decay in that step, each parameter gets.
#[derive(Clone, Copy)]
pub struct Pace {
    pub step: f32,
    pub decay: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Adam {
    pub parameters: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
    steps: u32,
}

impl Adam {
    pub fn new(layout: &Layout, random: &mut Pcg32) -> Self {
        let mut parameters = vec![0.0; layout.slopes.start];
        for Group { range, start, .. } in groups(layout) {
            parameters[range].fill_with(|| random.random_range(start.clone()));
        }
        Self::starting_from(parameters)
    }

    pub fn starting_from(parameters: Vec<f32>) -> Self {
        let zeros = vec![0.0; parameters.len()];
        Self { parameters, mean: zeros.clone(), square: zeros, steps: 0 }
    }

    /// Takes a step against `gradient`, and clears that.
    pub fn step(&mut self, layout: &Layout, gradient: &mut [f32], pace: Pace) {
        self.steps += 1;
        // Until it is old enough, the running mean is a plain mean of all steps.
        let square_rate = SQUARE_RATE.max(1.0 / self.steps as f32);
        let warmth = (self.steps as f32 / WARM_UP).min(1.0);
        for Group { range, step, epsilon, decay, .. } in groups(layout) {
            let (step, decay) = (warmth * pace.step * step, pace.decay * decay);
            let moments = self.mean[range.clone()].iter_mut().zip(&mut self.square[range.clone()]);
            let values = self.parameters[range.clone()].iter_mut().zip(&mut gradient[range]);
            for ((mean, square), (value, slope)) in moments.zip(values) {
                let slope = std::mem::take(slope);
                *mean = flush(*mean + MEAN_RATE * (slope - *mean));
                *square = flush(*square + square_rate * (slope * slope - *square));
                let change = *mean / (square.sqrt() + epsilon) + decay * *value;
                *value = flush(*value - step * change).clamp(-LIMIT, LIMIT);
            }
        }
    }

    /// The parameters as bytes.
    pub fn export(&self) -> impl Iterator<Item = u8> {
        self.parameters.iter().map(|value| value.round_ties_even() as i8 as u8)
    }
}

/// Arithmetic on subnormal numbers is many times slower.
#[inline]
fn flush(value: f32) -> f32 {
    if value.abs() < 1e-18 { 0.0 } else { value }
}
