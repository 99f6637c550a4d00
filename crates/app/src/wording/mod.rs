//! Every sentence that the app builds. It imports what it describes, and none of that imports it:
//! only the scenes and the [`App`](crate::App) choose what to say.

pub mod advice;
pub mod analysis;
mod board;
pub mod causes;
pub mod clocks;
pub mod dial;
pub mod editor;
pub mod friends;
mod game_list;
pub mod games;
mod goal;
pub mod home;
pub mod lessons;
mod move_list;
pub mod moves;
pub mod notices;
pub mod page;
mod phrases;
pub mod play;
pub mod pointer;
pub mod puzzles;
mod repetition;
pub mod result;
pub mod review;
pub mod stats;
pub mod storage;
pub mod summary;
pub mod table;

pub(crate) use phrases::emblem;
pub use phrases::{level_title, side_title};
