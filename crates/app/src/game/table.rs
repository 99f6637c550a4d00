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
    /// Whether that win was on time.
    #[serde(default, rename = "flagged", skip_serializing_if = "std::ops::Not::not")]
    pub is_on_time: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Win {
    pub side: Side,
    /// How many that side made.
    pub moves: usize,
    pub is_on_time: bool,
}

impl Round {
    pub const FIRST: Self = Self { game: 1, leader: None, moves: 0, is_on_time: false };

    /// `win` is the first game's, unless that was drawn.
    pub fn second(win: Option<Win>) -> Self {
        let Some(Win { side, moves, is_on_time }) = win else {
            return Self { game: 2, ..Self::FIRST };
        };
        Self { game: 2, leader: Some(!side), moves, is_on_time }
    }

    /// For the side that its winner has now.
    pub fn first_win(self) -> Option<Win> {
        Some(Win { side: self.leader?, moves: self.moves, is_on_time: self.is_on_time })
    }

    pub fn is_second(self) -> bool {
        self.game > 1
    }
}
