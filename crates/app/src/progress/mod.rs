//! Results and ratings, all derived from the stored games.

pub mod rating;
pub mod stats;
pub mod summary;
pub mod weaknesses;
