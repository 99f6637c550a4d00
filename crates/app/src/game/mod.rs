//! What a game is made of besides its rules: who plays it, how strongly, and when.

pub mod clock;
pub mod dial;
pub mod ending;
pub mod game_clocks;
pub mod game_text;
pub mod setup;
pub mod table;
pub mod time_control;
