//! Results and ratings, all derived from the stored games.

pub mod rating;
pub mod records;
pub mod summary;
pub mod weaknesses;
