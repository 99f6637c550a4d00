//! What the board is being used for. Each scene has a file, which holds its state, its moves, its
//! buttons, its status and the search that it wants.

mod cursor;
mod exploration;
mod interface;
mod lesson;
mod play;
mod retry;
mod review;
mod stack;

pub(crate) use interface::{Context, Route, Scene};
pub(crate) use lesson::LessonScene;
pub(crate) use stack::{SceneStack, Shown};
