//! Looking into a position or a game: threats, reviews and the editor's draft.

pub mod causes;
pub mod draft;
pub mod outline;
pub mod review;
pub mod tactics;
