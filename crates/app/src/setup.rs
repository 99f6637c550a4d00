//! Which game is played, and against whom.

use longhouse_engine::Level;
use longhouse_rules::{Family, Side, Variant};
use serde::{Deserialize, Serialize};

use crate::narration::capitalised;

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
    pub two_players: bool,
    /// The player's side.
    pub side: Side,
    /// The computer's level.
    pub level: Level,
}

impl Choices {
    /// What a newcomer is offered.
    pub(crate) fn easiest(family: Family) -> Self {
        let (game, side) = match family {
            Family::Tafl => (Variant::Copenhagen, Side::DEFENDERS),
            Family::RuinLink => (Variant::Destroy8, Side::WHITE),
        };
        Self { game, two_players: false, side, level: Level::all(family)[0] }
    }

    pub(crate) fn opponent(self) -> Option<Opponent> {
        (!self.two_players).then_some(Opponent { side: !self.side, level: self.level })
    }

    pub(crate) fn suits(self, family: Family) -> bool {
        self.game.family() == family && self.level.family() == family
    }
}

/// `Easy`, or `Level 3`.
pub fn level_title(level: Level) -> String {
    match level.family() {
        Family::Tafl => capitalised(&level.to_string()),
        Family::RuinLink => format!("Level {level}"),
    }
}

/// `Attackers`, or `White`.
pub fn side_title(family: Family, side: Side) -> String {
    capitalised(side.name(family))
}
