//! RuinLink for the search.

mod board;
mod endgame;
mod features;
mod flip_board;
mod line_inputs;
mod move_inputs;
mod pattern;
mod solver;
