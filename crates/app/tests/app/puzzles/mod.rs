//! The puzzles, and solving them.

mod mistakes;
mod proofs;
mod set;
mod solving;
