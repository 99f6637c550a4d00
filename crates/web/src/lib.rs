//! Longhouse in the browser. The page turns DOM events into the app's events, draws the app's
//! view and carries out its effects; the worker runs the engine. Neither knows a rule.

#![cfg(target_arch = "wasm32")]

mod address;
mod back_button;
mod board;
mod dialogs;
mod dom;
mod double_press;
mod engine_worker;
mod files;
mod focus;
mod later;
mod memo;
mod modal;
mod offline;
mod page;
mod paint;
mod pressed;
mod reader;
mod screen;
mod sending;
mod share_sheet;
mod shared;
mod sound;
mod storage;
mod theme;
mod worker;

pub use engine_worker::EngineWorker;
pub use page::run as run_page;
pub use storage::LocalStore;
pub use worker::run as run_worker;
