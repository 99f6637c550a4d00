//! The learned evaluation: a small network for positions, and a linear model for moves.
//!
//! A position is a set of *inputs*. Each input has a vector of [`WIDTH`] numbers, and their sum
//! goes through a squared, clipped activation to one of several output *heads*. A move has a few
//! *move features*, and its rating is the sum of their weights.

mod accumulator;
mod any;
mod counters;
mod evaluator;
mod features;
mod shape;
mod weights;

pub use accumulator::{ACTIVATION_ONE, WIDTH};
pub(crate) use any::AnyEvaluator;
pub(crate) use counters::Counters;
pub(crate) use evaluator::Evaluator;
pub use features::MOVE_FEATURES;
pub(crate) use features::{Features, stack};
pub use shape::{HEAD_ONE, Layout, MOVE_WEIGHT_ONE, SLOPE_ONE, Shape};
pub(crate) use weights::parameters as weights_parameters;
pub use weights::{WeightsError, file as weights_file};
