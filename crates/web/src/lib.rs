//! Longhouse in the browser. The page turns DOM events into the app's events, draws the app's
//! view and carries out its effects; the worker runs the engine. Neither knows a rule.

#![cfg(target_arch = "wasm32")]

mod board;
mod browser;
mod dialogs;
mod page;
mod screen;
mod ui;
mod worker;

pub use browser::engine_worker::EngineWorker;
pub use browser::storage::LocalStore;
pub use page::run as run_page;
pub use worker::run as run_worker;
