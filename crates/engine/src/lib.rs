//! The computer opponent for all eight games.
//!
//! An [`Engine`] is handed its clock and its random seed, so it runs the same in a browser's worker
//! and on the command line, and a search under a node limit can be repeated exactly.

mod bench;
mod board;
#[cfg(not(target_family = "wasm"))]
mod embedded;
mod engine;
mod level;
mod limits;
mod network;
mod ruinlink;
mod score;
mod search;
mod tafl;
#[cfg(test)]
mod testing;
#[doc(hidden)]
pub mod training;

#[cfg(not(target_family = "wasm"))]
pub use embedded::weights;
pub use engine::{Analysis, Engine};
pub use level::{Level, UnknownLevel};
pub use limits::{Clock, Limits, StoppedClock};
pub use network::WeightsError;
