//! Longhouse in the browser. The page turns DOM events into the app's events, draws the app's
//! view and carries out its effects; the worker runs the engine. Neither knows a rule.

#![cfg(target_arch = "wasm32")]

mod board;
mod dialogs;
mod dom;
mod engine_worker;
mod files;
mod head_start;
mod latest;
mod offline;
mod page;
mod paint;
mod rehearsal;
mod screen;
mod sound;
mod storage;
mod worker;

pub use engine_worker::EngineWorker;
pub use page::run as run_page;
pub use storage::LocalStore;
pub use worker::run as run_worker;
