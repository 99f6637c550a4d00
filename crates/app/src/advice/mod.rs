//! What can truly be said of a position: what the opponent threatens, and what a move achieves.
//!
//! Nothing here evaluates. Every statement comes from playing moves through the rules.

pub(crate) mod outlook;
mod reason;
mod threats;
pub(crate) mod words;

pub use reason::reason;
pub use threats::{Threat, threats};
