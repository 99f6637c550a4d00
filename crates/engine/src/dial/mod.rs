//! The dial of strength: from a level or a rating to the way that the computer plays.

mod level;
mod scale;
mod skill;
mod strength;

pub use level::{Level, UnknownLevel};
pub(crate) use scale::{LOWEST, Scale};
pub(crate) use skill::Skill;
pub use strength::{Strength, UnknownStrength};
