//! The worker in which the computer thinks, and what it and the page say to each other.

mod coach;
mod judge;
mod protocol;
pub(crate) mod supervisor;
mod thinker;

pub use coach::answer;
pub use judge::Ruling;
pub use protocol::{Answer, Reply, Request, Task};
pub use thinker::Thinker;

pub use crate::study::review::{Question, Response};
