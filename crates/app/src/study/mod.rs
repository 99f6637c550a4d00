//! Looking into a position or a game: threats, reviews and the editor's draft.

pub mod draft;
pub mod marks;
pub mod outline;
pub mod review;
pub mod tactics;
