//! One browser API a file.

pub mod address;
pub mod closing;
pub mod device;
pub mod download_timeout;
pub mod engine_worker;
pub mod fetch;
pub mod install;
pub mod offline;
pub mod reader;
pub mod share_sheet;
pub mod sound;
pub mod storage;
pub mod wake_lock;
