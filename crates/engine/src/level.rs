//! The levels. A weaker one sees less, and chooses more freely among the moves that look good to it.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use longhouse_rules::Family;
use serde::{Deserialize, Serialize};

use crate::limits::Limits;
use crate::score::Score;
use crate::search::{MAX_DEPTH, Options};

/// Leaves the page 0.3 s to get the move onto the board.
const THINKING_TIME: Duration = Duration::from_millis(1700);

/// Every level has at least this noise in a game's first plies, so that no two games are alike.
const OPENING_NOISE: Score = 32;
const OPENING_PLIES: usize = 4;

struct Recipe {
    name: &'static str,
    /// At 0 the level judges the position after each move, and sees no reply at all.
    max_depth: i32,
    nodes: Option<u64>,
    noise: Score,
}

const RECIPES: [Recipe; 11] = [
    Recipe { name: "easy", max_depth: 0, nodes: Some(1_000), noise: 360 },
    Recipe { name: "medium", max_depth: 2, nodes: Some(5_000), noise: 60 },
    Recipe { name: "hard", max_depth: MAX_DEPTH, nodes: None, noise: 0 },
    Recipe { name: "1", max_depth: 0, nodes: Some(1_000), noise: 190 },
    Recipe { name: "2", max_depth: 1, nodes: Some(1_000), noise: 92 },
    Recipe { name: "3", max_depth: 1, nodes: Some(1_000), noise: 50 },
    Recipe { name: "4", max_depth: 2, nodes: Some(2_000), noise: 52 },
    Recipe { name: "5", max_depth: 2, nodes: Some(2_000), noise: 23 },
    Recipe { name: "6", max_depth: MAX_DEPTH, nodes: Some(2_000), noise: 20 },
    Recipe { name: "7", max_depth: MAX_DEPTH, nodes: Some(12_000), noise: 10 },
    Recipe { name: "8", max_depth: MAX_DEPTH, nodes: None, noise: 0 },
];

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

    /// The games that it is for.
    pub fn family(self) -> Family {
        if TAFL.contains(&self) { Family::Tafl } else { Family::RuinLink }
    }

    /// Where its search stops. Below the top level the nodes run out long before the time does.
    pub fn limits(self) -> Limits {
        Limits { time: Some(THINKING_TIME), nodes: self.recipe().nodes }
    }

    pub(crate) fn is_top(self) -> bool {
        self == Self::top(self.family())
    }

    /// How it plays the move after `plies` plies.
    pub(crate) fn options(self, limits: Limits, seed: u64, plies: usize) -> Options {
        let &Recipe { max_depth, noise, .. } = self.recipe();
        let noise = if plies < OPENING_PLIES { noise.max(OPENING_NOISE) } else { noise };
        let full = Options::full(limits);
        let proof_plies = match max_depth {
            _ if self.is_top() => full.proof_plies,
            0 => 0,
            _ => 2,
        };
        Options { max_depth, noise, seed, proof_plies, needs_score: false, ..full }
    }

    fn recipe(self) -> &'static Recipe {
        &RECIPES[usize::from(self.0)]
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
            .find(|level| level.recipe().name.eq_ignore_ascii_case(text.trim()))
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
        level.recipe().name
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.recipe().name)
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Level({self})")
    }
}
