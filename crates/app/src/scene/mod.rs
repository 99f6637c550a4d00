//! What the board is being used for. Each scene has a file, which holds its state, its moves, its
//! buttons, its status and the search that it wants.

mod analysis;
mod bookmark;
mod contract;
mod cursor;
mod editor;
pub mod input;
mod lesson;
mod lines;
mod link_conflict;
mod live_engine;
mod loading;
mod play;
mod puzzle;
mod retry;
mod review;
mod reviewer;
mod solver;
mod stack;

pub(crate) use analysis::AnalysisScene;
pub(crate) use bookmark::Bookmark;
pub(crate) use contract::{Context, Press, Route, Scene};
pub(crate) use editor::EditorScene;
pub(crate) use lesson::LessonScene;
pub(crate) use link_conflict::LinkConflictScene;
pub(crate) use loading::LoadingScene;
pub(crate) use puzzle::PuzzleScene;
pub(crate) use retry::RetryScene;
pub(crate) use review::ReviewScene;
pub(crate) use stack::{SceneStack, Shown};
