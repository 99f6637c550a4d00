//! How a game ended: on the board, or off it.

use longhouse_rules::{
    Game, Outcome, Side,
    record::{Forfeit, ForfeitCause},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Outcome(Outcome),
    Forfeit(Forfeit),
    /// The players agreed a draw.
    Agreement,
}

impl Ending {
    /// An outcome on the board outranks a forfeit.
    pub(crate) fn of(game: &Game, forfeit: Option<Forfeit>) -> Option<Self> {
        game.outcome().map(Self::Outcome).or(forfeit.map(Self::Forfeit))
    }

    /// The same for a record or a link, which may also tell of a draw.
    pub(crate) fn told(
        game: &Game,
        forfeit: Option<Forfeit>,
        is_agreed_draw: bool,
    ) -> Option<Self> {
        Self::of(game, forfeit).or(is_agreed_draw.then_some(Self::Agreement))
    }

    pub(crate) fn resignation(loser: Side) -> Self {
        Self::Forfeit(Forfeit { loser, cause: ForfeitCause::Resignation })
    }

    pub(crate) fn is_on_time(self) -> bool {
        self.forfeit().is_some_and(|forfeit| forfeit.cause == ForfeitCause::Time)
    }

    /// `None` for a draw.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Outcome(outcome) => outcome.winner,
            Self::Forfeit(forfeit) => Some(!forfeit.loser),
            Self::Agreement => None,
        }
    }

    pub fn forfeit(self) -> Option<Forfeit> {
        match self {
            Self::Outcome(_) | Self::Agreement => None,
            Self::Forfeit(forfeit) => Some(forfeit),
        }
    }
}
