//! The named levels: marks on the dial of strength, and the top level beyond it.

use std::fmt;
use std::str::FromStr;

use longhouse_rules::Family;
use serde::{Deserialize, Serialize};

const NAMES: [&str; 11] = ["easy", "medium", "hard", "1", "2", "3", "4", "5", "6", "7", "8"];

const TAFL: [Level; 3] = [Level(0), Level(1), Level(2)];
const RUINLINK: [Level; 8] =
    [Level(3), Level(4), Level(5), Level(6), Level(7), Level(8), Level(9), Level(10)];

/// How well the computer plays: `easy`, `medium` or `hard` in tafl, `1` to `8` in RuinLink.
///
/// Within a family, weaker levels sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Level(u8);

impl Level {
    /// A family's levels, weakest first.
    pub fn all(family: Family) -> &'static [Self] {
        match family {
            Family::Tafl => &TAFL,
            Family::RuinLink => &RUINLINK,
        }
    }

    /// A family's strongest level.
    pub fn top(family: Family) -> Self {
        let levels = Self::all(family);
        levels[levels.len() - 1]
    }

    pub fn family(self) -> Family {
        if TAFL.contains(&self) { Family::Tafl } else { Family::RuinLink }
    }

    fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }
}

/// A text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0:.40}” is not a level: tafl has easy, medium and hard, and RuinLink has 1 to 8")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut levels = TAFL.into_iter().chain(RUINLINK);
        levels
            .find(|level| level.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownLevel(text.to_owned()))
    }
}

impl TryFrom<String> for Level {
    type Error = UnknownLevel;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Level> for &str {
    fn from(level: Level) -> Self {
        level.name()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Level({self})")
    }
}
