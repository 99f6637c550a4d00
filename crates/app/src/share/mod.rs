//! Games that come and go as text: links and records.

pub mod link;
pub mod reading;
