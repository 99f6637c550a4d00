//! RuinLink on line bitboards: every rank, file and diagonal is a `u16` for each side.
//!
//! This is the interface for searches: [`Position::play`] trusts its move.

mod chain;
mod checked;
mod grid;
mod position;

pub use chain::firing_places;
pub(crate) use chain::run_through;
pub use grid::{Crossing, Grid, Line, MAX_LINES, places};
pub use position::Position;
