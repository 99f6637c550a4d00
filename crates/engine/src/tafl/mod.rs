//! Tafl for the search.

mod board;
mod enclosures;
mod features;
mod move_features;
mod packing;
pub(crate) mod squeeze;
mod tactics;
mod targets;
mod view;
