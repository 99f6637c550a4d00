//! The parameters, and the Adam optimiser that moves them.

use std::ops::Range;

use longhouse_engine::training::Layout;
use rand::RngExt;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// How much of its running mean of gradients, and of their squares, each step replaces.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.002;
/// The same for the average of the parameters, which is what gets played and exported.
const AVERAGE_RATE: f32 = 0.004;
/// Every parameter has to fit a byte.
const LIMIT: f32 = i8::MAX as f32;

/// How one kind of parameter is treated, in the units of the weights file.
struct Group {
    range: Range<usize>,
    /// The first values are random, up to this size.
    spread: f32,
    step: f32,
    /// Gradients smaller than this are followed in proportion, so that a parameter which few
    /// examples touch is not thrown about by them.
    epsilon: f32,
    decay: f32,
}

fn groups(layout: &Layout) -> [Group; 3] {
    let heads = layout.head_weights.start..layout.head_biases.end;
    [
        Group { range: layout.rows.clone(), spread: 4.0, step: 0.6, epsilon: 4e-3, decay: 1e-3 },
        Group { range: heads, spread: 12.0, step: 0.1, epsilon: 1e-3, decay: 0.0 },
        Group {
            range: layout.move_features.clone(),
            spread: 0.0,
            step: 0.3,
            epsilon: 0.05,
            decay: 2e-4,
        },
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
    pub average: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
    steps: u32,
}

impl Adam {
    pub fn new(layout: &Layout, random: &mut Pcg32) -> Self {
        let mut parameters = vec![0.0; layout.move_features.end];
        for Group { range, spread, .. } in groups(layout) {
            parameters[range].fill_with(|| random.random_range(-spread..=spread));
        }
        Self::starting_from(parameters)
    }

    pub fn starting_from(parameters: Vec<f32>) -> Self {
        let zeros = vec![0.0; parameters.len()];
        Self {
            average: parameters.clone(),
            parameters,
            mean: zeros.clone(),
            square: zeros,
            steps: 0,
        }
    }

    /// Takes a step against `gradient`.
    pub fn step(&mut self, layout: &Layout, gradient: &[f32], pace: Pace) {
        self.steps += 1;
        // Until they are old enough, the running means are plain means of all steps, or of the last few.
        let youth = 1.0 / self.steps as f32;
        let (square_rate, average_rate) =
            (SQUARE_RATE.max(youth), AVERAGE_RATE.max(8.0 * youth).min(1.0));
        for Group { range, step, epsilon, decay, .. } in groups(layout) {
            let moments = self.mean[range.clone()].iter_mut().zip(&mut self.square[range.clone()]);
            let values =
                self.parameters[range.clone()].iter_mut().zip(&mut self.average[range.clone()]);
            for (((mean, square), (value, average)), slope) in
                moments.zip(values).zip(&gradient[range])
            {
                *mean = flush(*mean + MEAN_RATE * (slope - *mean));
                *square = flush(*square + square_rate * (slope * slope - *square));
                let change = *mean / (square.sqrt() + epsilon) + pace.decay * decay * *value;
                *value = flush(*value - pace.step * step * change).clamp(-LIMIT, LIMIT);
                *average = flush(*average + average_rate * (*value - *average));
            }
        }
    }

    /// The averaged parameters as bytes. Those that no example has ever moved are zero.
    pub fn export(&self) -> impl Iterator<Item = u8> {
        let values = self.average.iter().zip(&self.square);
        values.map(|(value, &square)| if square == 0.0 { 0 } else { value.round() as i8 as u8 })
    }
}

/// Arithmetic on subnormal numbers is many times slower.
#[inline]
fn flush(value: f32) -> f32 {
    if value.abs() < 1e-18 { 0.0 } else { value }
}
