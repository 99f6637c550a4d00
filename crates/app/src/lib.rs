//! All that a player can do, with no browser in it.

pub mod advice;
pub mod lessons;
