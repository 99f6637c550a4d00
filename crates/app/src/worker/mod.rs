//! Both ends of the talk between the page and the worker in which the computer thinks.

mod protocol;
mod supervisor;
mod thinker;

pub use protocol::{Answer, Assessment, Reply, Request, Task};
pub(crate) use supervisor::{Job, Purpose, Supervisor};
pub use thinker::Thinker;
