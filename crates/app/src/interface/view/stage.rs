//! What every scene shows: a board, a heading and a status line.

use longhouse_rules::Game;

use super::BoardView;

#[derive(Debug)]
pub struct Stage<'a> {
    pub title: String,
    pub board: BoardView,
    pub has_coordinates: bool,
    pub status: Status,
    /// Changes whenever the status has to be read out again, even if its words are the same.
    pub announcement: u32,
    /// For screen readers, ahead of a new status: the player's move, which a reply has replaced.
    pub recap: String,
    /// The game in the move list.
    pub game: &'a Game,
    /// How many of its moves the board shows.
    pub ply: usize,
}

/// The status line: a few stressed words, then the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// Such as `Your move.`
    pub lead: String,
    /// What happened, or why not.
    pub detail: String,
    /// Whether it tells of a refusal or a danger.
    pub is_warning: bool,
}

impl Status {
    pub(crate) fn new(lead: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { lead: lead.into(), detail: detail.into(), is_warning: false }
    }

    pub(crate) fn warning(lead: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { is_warning: true, ..Self::new(lead, detail) }
    }
}
