//! How a game ends.

use serde::{Deserialize, Serialize};

use crate::{Family, Side, Variant};

/// The end of a game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub reason: Reason,
}

impl Outcome {
    pub(crate) const fn win(winner: Side, reason: Reason) -> Self {
        Self { winner: Some(winner), reason }
    }

    /// What the third occurrence of a position brings. RuinLink is drawn.
    #[inline]
    pub fn of_repetition(variant: Variant) -> Self {
        let winner = variant.ruleset().and_then(|ruleset| ruleset.repetition_winner);
        Self { winner, reason: Reason::Repetition }
    }

    /// The winning side's [name](Side::name), or `draw`.
    pub fn winner_name(self, family: Family) -> &'static str {
        self.winner.map_or("draw", |side| side.name(family))
    }
}

/// A rule that ends a game. Serializes in kebab case, as `king-captured`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    KingCaptured,
    /// The king reached his goal.
    Escape,
    /// The king can move on the edge, behind a wall that cannot be broken.
    ExitFort,
    /// The attackers cut every defender off from the edge.
    Encirclement,
    /// A position occurred for the third time.
    Repetition,
    /// The side to move cannot.
    NoMoves,
    /// No RuinLink square is empty.
    BoardFull,
}
