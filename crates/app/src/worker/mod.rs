//! The worker in which the computer thinks, and what it and the page say to each other.

mod judge;
mod line;
mod protocol;
mod thinker;

#[doc(hidden)]
pub use judge::Ruling;
#[doc(hidden)]
pub use line::{Line, Lines, Verdict};
pub use protocol::{Answer, Assessment, Reply, Request, Task};
pub use thinker::Thinker;
