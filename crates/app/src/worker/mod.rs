//! The worker in which the computer thinks, and what it and the page say to each other.

mod judge;
mod protocol;
pub(crate) mod supervisor;
mod thinker;

pub use judge::Ruling;
pub use protocol::{Answer, Reply, Request, Task};
pub use thinker::Thinker;
