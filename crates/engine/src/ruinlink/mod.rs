//! RuinLink for the search.

mod board;
mod endgame;
mod features;
mod flip_board;
mod move_features;
mod pattern;
mod solver;
