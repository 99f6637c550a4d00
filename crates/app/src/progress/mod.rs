//! Results and ratings, all derived from the stored games.

pub mod debrief;
pub mod rating;
pub mod records;
