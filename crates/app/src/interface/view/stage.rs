//! What every scene shows: a board, a heading and a status line.

use longhouse_rules::{Game, Piece};

use super::BoardView;

#[derive(Debug)]
pub struct Stage<'a> {
    pub heading: Heading,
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

/// A text that does not apply is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub title: String,
    pub subtitle: String,
    /// How far the player has come, such as `Mistake 2 of 3`.
    pub badge: String,
}

impl Heading {
    pub(crate) fn new(title: impl Into<String>, subtitle: impl Into<String>) -> Self {
        Self { title: title.into(), subtitle: subtitle.into(), badge: String::new() }
    }
}

/// What the player is trying to do, in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalLine {
    pub text: String,
    /// The piece that it is about, if there is one.
    pub piece: Option<Piece>,
}

/// The status line: a few stressed words, then the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// Such as `Your move.`
    pub lead: String,
    /// For a screen reader alone, since the eye has it elsewhere.
    pub unseen: String,
    /// What happened, or why not.
    pub detail: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    /// The rest of the screen shows all that it says, so it is only read out.
    Routine,
    Hint,
    /// Of a move that is being pointed at.
    Preview,
    Success,
    /// A refusal or a danger.
    Warning,
    Mistake,
    Blunder,
}

impl Status {
    pub(crate) fn new(lead: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { lead: lead.into(), detail: detail.into(), ..Self::default() }
    }

    pub(crate) fn warning(lead: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::new(lead, detail).in_tone(Tone::Warning)
    }

    pub(crate) fn in_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}
