//! Looking into a position or a game: threats, lines of best play, reviews and the editor's draft.

pub mod draft;
pub mod line;
pub mod marks;
pub mod review;
pub mod tactics;
