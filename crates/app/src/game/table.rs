//! Two people at one device: who they are, how they sit, and their match.

use longhouse_rules::Side;
use serde::{Deserialize, Serialize};

/// What New game asks of two players, besides the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Company {
    /// By side. Either may be empty.
    pub names: [String; 2],
    /// Whether the device lies between them.
    pub is_face_to_face: bool,
}

/// A game's place in a match of two, between which the players swap sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Round {
    /// 1 or 2.
    pub game: u8,
    /// In the second game, the side that the first one's winner has now.
    #[serde(default)]
    pub leader: Option<Side>,
    /// How many moves that win took its winner.
    #[serde(default)]
    pub moves: usize,
}

impl Round {
    pub const FIRST: Self = Self { game: 1, leader: None, moves: 0 };

    /// `win` has the first game's winning side and its moves, unless that game was drawn.
    pub fn second(win: Option<(Side, usize)>) -> Self {
        Self { game: 2, leader: win.map(|(side, _)| !side), moves: win.map_or(0, |(_, it)| it) }
    }

    pub fn is_second(self) -> bool {
        self.game > 1
    }
}
