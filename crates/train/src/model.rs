//! The engine's network in floating point, with its gradient.
//!
//! Parameters are in the units of the weights file, so that exporting them is only rounding.

use std::array::from_fn;
use std::fmt;

use longhouse_engine::training::{
    self, ACTIVATION_ONE, HEAD_ONE, Layout, MOVE_FEATURES, MOVE_WEIGHT_ONE, PositionFeatures,
    Shape, WIDTH,
};
use longhouse_rules::Variant;

use crate::examples::Example;
use crate::odds::sigmoid;

type Vector = [f32; WIDTH];

pub struct Model {
    pub shape: Shape,
    pub layout: Layout,
    factors: Vec<Vec<usize>>,
}

/// How wrong the model was, summed over some examples.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    positions: f32,
    squared_error: f32,
    choices: f32,
    /// Minus the log of the probability given to each best move.
    log_loss: f32,
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let value = (self.squared_error / self.positions.max(1.0)).sqrt();
        write!(f, "value error {value:.4}, move loss {:.2}", self.log_loss / self.choices.max(1.0))
    }
}

/// An input's vector and its gradient, made when a batch first needs them.
type Merged = Option<Box<(Vector, Vector)>>;

impl Model {
    pub fn of(variant: Variant) -> Self {
        let (shape, factors) = training::network_of(variant);
        Self { shape, layout: shape.layout(), factors }
    }

    /// The gradient of the cross-entropy of values and moves, summed over a batch.
    pub fn gradient(&self, parameters: &[f32], batch: &[Example], errors: &mut Errors) -> Vec<f32> {
        let mut pass = Pass {
            model: self,
            parameters,
            gradient: vec![0.0; parameters.len()],
            merged: vec![None; self.shape.inputs],
        };
        for example in batch {
            errors.positions += 1.0;
            errors.squared_error += pass.fit_position(&example.features, example.target).powi(2);
            if !example.moves.is_empty() {
                errors.choices += 1.0;
                errors.log_loss += pass.fit_moves(&example.moves);
            }
        }
        pass.finish()
    }
}

/// The work on one batch.
struct Pass<'a> {
    model: &'a Model,
    parameters: &'a [f32],
    gradient: Vec<f32>,
    merged: Vec<Merged>,
}

impl Pass<'_> {
    /// Returns by how much the model overrates the position.
    fn fit_position(&mut self, features: &PositionFeatures, target: f32) -> f32 {
        let (layout, head_unit) = (&self.model.layout, 1.0 / HEAD_ONE as f32);
        let (weights, bias) = (
            layout.head_weights.start + features.head * WIDTH,
            layout.head_biases.start + features.head,
        );
        let row_unit = 1.0 / (ACTIVATION_ONE << self.model.shape.precision) as f32;

        let mut sums = [0.0; WIDTH];
        for &input in &features.inputs {
            add(&mut sums, &self.merged(input).0);
        }
        let clipped = sums.map(|sum| (sum * row_unit).clamp(0.0, 1.0));
        let head: Vector = from_fn(|unit| self.parameters[weights + unit]);
        let output: f32 = clipped.iter().zip(head).map(|(x, weight)| x * x * weight).sum();
        let error = sigmoid((output + self.parameters[bias]) * head_unit) - target;

        self.gradient[bias] += error * head_unit;
        add(&mut self.gradient[weights..], &clipped.map(|x| error * head_unit * x * x));
        let slope = |x: f32| if x < 1.0 { 2.0 * x } else { 0.0 };
        let upstream: Vector =
            from_fn(|unit| error * head_unit * row_unit * head[unit] * slope(clipped[unit]));
        for &input in &features.inputs {
            add(&mut self.merged(input).1, &upstream);
        }
        error
    }

    /// Returns how surprised the model is that the first move was best.
    fn fit_moves(&mut self, moves: &[[u16; MOVE_FEATURES]]) -> f32 {
        let (move_features, unit) =
            (self.model.layout.move_features.clone(), 1.0 / MOVE_WEIGHT_ONE as f32);
        let (weights, gradient) =
            (&self.parameters[move_features.clone()], &mut self.gradient[move_features]);
        let rating = |move_features: &[u16; MOVE_FEATURES]| {
            move_features.iter().map(|&feature| weights[usize::from(feature)]).sum::<f32>()
        };
        let odds: Vec<f32> =
            moves.iter().map(|move_features| (rating(move_features) * unit).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (index, (move_features, odds)) in moves.iter().zip(&odds).enumerate() {
            let error = odds / total - f32::from(index == 0);
            move_features
                .iter()
                .for_each(|&feature| gradient[usize::from(feature)] += error * unit);
        }
        (total / odds[0]).ln()
    }

    fn merged(&mut self, input: u16) -> &mut (Vector, Vector) {
        self.merged[usize::from(input)].get_or_insert_with(|| {
            let mut vector = [0.0; WIDTH];
            for row in &self.model.factors[usize::from(input)] {
                add(&mut vector, &self.parameters[self.model.layout.rows.start + row * WIDTH..]);
            }
            Box::new((vector, [0.0; WIDTH]))
        })
    }

    /// Hands each input's gradient on to its rows.
    fn finish(mut self) -> Vec<f32> {
        for (merged, rows) in self.merged.iter().zip(&self.model.factors) {
            let Some(merged) = merged else { continue };
            for row in rows {
                add(&mut self.gradient[self.model.layout.rows.start + row * WIDTH..], &merged.1);
            }
        }
        self.gradient
    }
}

/// Adds the first `WIDTH` terms to the first `WIDTH` sums.
#[inline]
fn add(sums: &mut [f32], terms: &[f32]) {
    sums[..WIDTH].iter_mut().zip(&terms[..WIDTH]).for_each(|(sum, term)| *sum += term);
}

#[cfg(test)]
mod tests {
    use longhouse_rules::Position;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let (model, position) = (Model::of(Variant::Brandubh), Position::start(Variant::Brandubh));
        let moves = training::move_features(&position, position.legal_moves()[0]);
        let batch = [Example {
            features: training::position_features(&position).unwrap(),
            target: 0.0,
            moves,
        }];
        let mut random = Pcg32::seed_from_u64(1);
        let mut parameters: Vec<f32> =
            (0..model.layout.move_features.end).map(|_| random.random_range(-6.0..9.0)).collect();
        let loss = |parameters: &[f32]| {
            let mut errors = Errors::default();
            model.gradient(parameters, &batch, &mut errors);
            errors.log_loss - (1.0 - errors.squared_error.sqrt()).ln()
        };
        let gradient = model.gradient(&parameters, &batch, &mut Errors::default());
        let Layout { rows, head_weights, head_biases, move_features, .. } = model.layout.clone();
        for range in [rows, head_weights, head_biases, move_features] {
            let steepest =
                range.max_by(|&a, &b| gradient[a].abs().total_cmp(&gradient[b].abs())).unwrap();
            parameters[steepest] += 0.5;
            let above = loss(&parameters);
            parameters[steepest] -= 1.0;
            let slope = above - loss(&parameters);
            parameters[steepest] += 0.5;
            assert!(
                (slope / gradient[steepest] - 1.0).abs() < 0.02,
                "{slope} {}",
                gradient[steepest]
            );
        }
    }
}
