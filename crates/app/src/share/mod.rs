//! Games that come and go as text: links and records.

pub mod file_text;
pub mod link;
pub mod reading;
