//! The learned evaluation: one small network that judges a position and rates its moves.
//!
//! A position is a set of *inputs*, and so is a move. Each input has a vector, and they add up.
//!
//! ```text
//! a position's inputs ─ sum ─ clip ─ products of pairs ─ hidden units ─┬─ value
//!                                                                      └─ policy ─┐
//! a move's inputs ───── sum ─ clip ───────────────────────────────────────────── dot ─ rating
//! ```
//!
//! The layers from the hidden units on come in several *heads*, of which a position uses one.

mod any;
mod counters;
mod evaluator;
mod features;
mod inputs;
mod layers;
mod memory;
pub mod shape;
mod weights;

pub(crate) use any::AnyEvaluator;
pub(crate) use counters::Counters;
pub(crate) use evaluator::Evaluator;
pub(crate) use features::{Attention, Features, stack};
pub(crate) use inputs::Inputs;
pub(crate) use layers::Hidden;
pub(crate) use shape::{Shape, Vocabulary};
pub(crate) use weights::parameters as weights_parameters;
pub use weights::{WeightsError, file as weights_file};
