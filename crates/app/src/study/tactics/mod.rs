//! What can truly be said of a position: what the opponent threatens, and what a move achieves.
//!
//! Nothing here evaluates, and nothing is worded. Every fact comes from playing moves through the rules.

mod danger;
mod lookahead;
mod purpose;
mod repetition;

pub(crate) use danger::{Danger, DangerKind, dangers};
pub use lookahead::Lookahead;
pub(crate) use lookahead::path;
pub(crate) use purpose::{Purpose, SEALING_DISTANCE, purposes};
pub(crate) use repetition::{Repetition, is_one_short, repetitions};
