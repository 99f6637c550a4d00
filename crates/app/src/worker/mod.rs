//! The worker in which the computer thinks, and what it and the page say to each other.

mod judge;
mod protocol;
pub(crate) mod supervisor;
mod thinker;

pub use crate::study::line::{Line, Lines, Verdict};
pub use judge::Ruling;
pub use protocol::{Answer, Assessment, Reply, Request, Task};
pub use thinker::Thinker;
