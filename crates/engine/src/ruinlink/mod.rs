//! RuinLink for the search.

mod board;
mod endgame;
mod features;
mod move_features;
mod pattern;
