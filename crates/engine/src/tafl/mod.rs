//! Tafl for the search.

mod board;
mod features;
mod move_features;
mod packing;
pub(crate) mod squeeze;
mod tactics;
mod view;
