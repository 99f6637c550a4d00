//! RuinLink for the search.

mod board;
pub(crate) mod endgame;
mod features;
mod move_features;
mod pattern;
