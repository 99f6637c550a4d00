//! How a game ended: on the board, or off it.

use longhouse_rules::{
    Game, Outcome, Side,
    record::{Forfeit, ForfeitCause},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Outcome(Outcome),
    Forfeit(Forfeit),
}

impl Ending {
    /// An outcome on the board outranks a forfeit.
    pub(crate) fn of(game: &Game, forfeit: Option<Forfeit>) -> Option<Self> {
        game.outcome().map(Self::Outcome).or(forfeit.map(Self::Forfeit))
    }

    pub(crate) fn resignation(loser: Side) -> Self {
        Self::Forfeit(Forfeit { loser, cause: ForfeitCause::Resignation })
    }

    /// `None` for a draw.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Outcome(outcome) => outcome.winner,
            Self::Forfeit(forfeit) => Some(!forfeit.loser),
        }
    }

    pub fn forfeit(self) -> Option<Forfeit> {
        match self {
            Self::Outcome(_) => None,
            Self::Forfeit(forfeit) => Some(forfeit),
        }
    }
}
