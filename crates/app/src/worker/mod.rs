//! The worker in which the computer thinks, and what it and the page say to each other.

mod protocol;
mod thinker;

pub use protocol::{Answer, Assessment, Reply, Request, Task};
pub use thinker::Thinker;
