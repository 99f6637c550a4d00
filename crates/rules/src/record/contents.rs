//! What a record holds.

use serde::{Deserialize, Serialize};

use super::{
    clocks::Clocks,
    messages::{Location, Notice},
};
use crate::{Game, Side, tree::Variation};

/// A game with all that is said about it. Prints as a record that [`Record::parse`] reads back.
/// Its names and comments are untrusted: show them as text, never as HTML.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game, up to the record's last move or its ending under our rules.
    pub game: Game,
    pub details: Details,
    /// How the game was lost, if not on the board.
    pub forfeit: Option<Forfeit>,
    /// Whether it was drawn off the board. A forfeit outranks that.
    pub is_agreed_draw: bool,
    pub clocks: Option<Clocks>,
    /// The comments in order, each with the number of moves played before it.
    pub comments: Vec<(usize, String)>,
    /// The lines that leave the game's own.
    pub variations: Vec<Variation>,
    /// What the reader should be told about the way in which it was read.
    pub notices: Vec<Notice>,
}

/// What a record says besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// The players' names, by [`Side::index`].
    pub players: [Option<String>; 2],
    /// The date as written. [`date`](super::date) gives OpenTafl's form.
    pub date: Option<String>,
}

/// A loss off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forfeit {
    pub loser: Side,
    pub cause: ForfeitCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ForfeitCause {
    Resignation,
    Time,
    /// The record names a winner and no cause.
    Unstated,
}

impl Record {
    /// The record of a game about which nothing more is said.
    pub fn new(game: Game) -> Self {
        let (details, forfeit, is_agreed_draw, clocks, comments, variations, notices) =
            Default::default();
        Self { game, details, forfeit, is_agreed_draw, clocks, comments, variations, notices }
    }

    pub(super) fn add_comment(&mut self, plies: usize, text: &str) {
        if !text.trim().is_empty() {
            self.comments.push((plies, text.trim().to_owned()));
        }
    }

    /// Gives a notice, unless one of its kind has been given.
    pub(super) fn notify(&mut self, notice: Notice) {
        let kind = std::mem::discriminant;
        if !self.notices.iter().any(|given| kind(given) == kind(&notice)) {
            self.notices.push(notice);
        }
    }

    pub(super) fn next_location(&self, line: usize) -> Location {
        Location { line, ply: self.game.plies() + 1 }
    }
}
