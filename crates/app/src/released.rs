//! Types of the first release that can hold only a named level. They give the nearest one.

use longhouse_engine::Level;
use longhouse_rules::{Side, Variant};
use serde::{Deserialize, Serialize};

use crate::game::setup::{Difficulty, Setup};

/// The computer's part in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    /// The side that it plays.
    pub side: Side,
    /// How well.
    pub level: Level,
}

/// What the New game form holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// The board, mode and size.
    pub game: Variant,
    /// Whether the opponent is a person. The side and level are then only remembered.
    #[serde(default)]
    pub two_players: bool,
    /// The player's side.
    pub side: Side,
    /// The computer's level.
    pub level: Level,
}

impl Difficulty {
    /// For Match me, the one at which it starts.
    pub(crate) fn nearest_level(self, variant: Variant) -> Level {
        match self {
            Self::Match => Level::all(variant.family())[0],
            Self::Fixed(strength) => strength.nearest_level(variant),
        }
    }
}

impl From<Choices> for Setup {
    fn from(Choices { game, two_players, side, level }: Choices) -> Self {
        Self { game, two_players, side, difficulty: Difficulty::Fixed(level.into()) }
    }
}

impl From<Setup> for Choices {
    fn from(Setup { game, two_players, side, difficulty }: Setup) -> Self {
        Self { game, two_players, side, level: difficulty.nearest_level(game) }
    }
}
