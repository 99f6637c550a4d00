//! One browser API a file.

pub mod address;
pub mod back_button;
pub mod closing;
pub mod device;
pub mod engine_worker;
pub mod files;
pub mod install;
pub mod later;
pub mod offline;
pub mod patience;
pub mod reader;
pub mod sending;
pub mod share_sheet;
pub mod sound;
pub mod storage;
