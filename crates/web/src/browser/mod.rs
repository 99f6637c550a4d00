//! One browser API a file.

pub mod address;
pub mod closing;
pub mod device;
pub mod engine_worker;
pub mod install;
pub mod later;
pub mod offline;
pub mod patience;
pub mod reader;
pub mod share_sheet;
pub mod sound;
pub mod storage;
