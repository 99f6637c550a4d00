//! Tafl for the search.

mod board;
mod enclosures;
mod features;
mod marks;
mod move_inputs;
mod neighbourhood;
mod packing;
pub(crate) mod squeeze;
mod tactics;
mod targets;
mod view;
