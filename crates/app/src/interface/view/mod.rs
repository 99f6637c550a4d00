//! What the page shows. It holds no rules: every mark on the board is listed here.

mod board;
mod editor;
mod puzzle;
mod result;
mod study;

pub use board::BoardView;
pub use editor::EditorView;
use longhouse_rules::{Game, Piece, Side};
pub use puzzle::PuzzleView;
pub use result::ResultCard;
pub use study::{Arrow, EngineView, LineButton, Tint, TreeView};

use crate::{
    interface::notice::Notice,
    saved::Settings,
    study::review::{Fault, Review},
};

/// Everything on the main screen.
#[derive(Debug)]
pub struct View<'a> {
    /// What the player is doing.
    pub activity: Activity,
    /// The heading of an activity other than play.
    pub title: String,
    /// The board.
    pub board: BoardView,
    /// The status line.
    pub status: Status,
    /// Changes whenever the status has to be read out again, even if its words are the same.
    pub announcement: u32,
    /// What a lesson asks, while the status line is saying something else.
    pub reminder: &'static str,
    /// The far player, then the near one.
    pub players: [Player; 2],
    /// Whether two people share the device.
    pub face_to_face: bool,
    /// The game in the move list.
    pub game: &'a Game,
    /// How many of its moves the board shows.
    pub ply: usize,
    /// The engine's findings, while they are being looked at.
    pub review: Option<&'a Review>,
    /// The move that the list and the graph point at. A mistake's lies one past the board.
    pub chosen_ply: usize,
    /// The side whose mistakes are the player's, if the other's are the computer's.
    pub own_side: Option<Side>,
    /// The lines of play that can be followed from here.
    pub lines: Vec<LineButton>,
    /// In an analysis, the engine's view.
    pub engine: Option<EngineView>,
    /// In an analysis, its moves.
    pub tree: Option<TreeView<'a>>,
    /// While a position is being set up, its tools.
    pub editor: Option<EditorView>,
    /// While a puzzle is on the board, what goes around it.
    pub puzzle: Option<PuzzleView>,
    /// Whether the game shown is played with a friend by link.
    pub is_by_link: bool,
    /// Whether it has news that the friend has not been sent.
    pub is_unsent: bool,
    /// Whether the player has to choose between it and a link.
    pub is_contradicted: bool,
    /// How many times Leave would have to be pressed to be back at the open game.
    pub depth: usize,
    /// Whether an analysis would count as help, and so cost the game its rating.
    pub would_help_cost: bool,
    /// Whether to point a newcomer to the lessons.
    pub offers_lessons: bool,
    /// Whether the computer's offer to give up awaits an answer.
    pub offers_surrender: bool,
    /// What goes around the status line once the open game is over.
    pub result: Option<ResultCard>,
    /// Messages that stay until dismissed.
    pub notices: Vec<Notice>,
    /// The settings in force.
    pub settings: Settings,
}

impl View<'_> {
    /// Whether a person made it, and not the computer.
    pub fn is_own(&self, fault: &Fault) -> bool {
        self.own_side.is_none_or(|side| side == fault.side)
    }
}

/// What the board is being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Play,
    Review,
    Explore,
    Retry,
    Lesson,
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

/// A line of text with a link, for another person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The line.
    pub text: String,
    /// The link's fragment, with its `#`.
    pub fragment: String,
}

/// A player's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// `You`, `Computer`, a side, or a name from a record.
    pub name: String,
    /// Side, level or board.
    pub detail: String,
    /// The side's ordinary piece.
    pub piece: Piece,
    /// How many pieces the side has.
    pub count: u32,
    /// What the player is doing.
    pub state: PlayerState,
}

/// Where a player stands in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerState {
    Waiting,
    ToMove,
    Thinking,
    Winner,
}

/// Whether a [`Command`](crate::Command) is on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    /// It has no place in this activity.
    Hidden,
    /// It belongs here, but would do nothing now.
    Disabled,
    /// It can be used.
    Enabled,
}

impl Availability {
    pub(crate) fn enabled_if(can_be_used: bool) -> Self {
        if can_be_used { Self::Enabled } else { Self::Disabled }
    }

    pub(crate) fn shown_if(can_be_used: bool) -> Self {
        if can_be_used { Self::Enabled } else { Self::Hidden }
    }
}
