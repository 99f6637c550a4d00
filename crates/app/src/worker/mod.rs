//! The worker in which the computer thinks, and what it and the page say to each other.

mod judge;
mod protocol;
mod thinker;

#[doc(hidden)]
pub use crate::line::{Line, Lines, Verdict};
#[doc(hidden)]
pub use judge::Ruling;
pub use protocol::{Answer, Assessment, Reply, Request, Task};
pub use thinker::Thinker;
