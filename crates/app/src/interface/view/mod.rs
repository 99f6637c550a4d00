//! What the page shows. It holds no rules: every mark on the board is listed here.

mod board;
mod editor;
mod exercise;
mod home;
mod play;
mod result;
mod stage;
mod study;

pub use board::BoardView;
pub use editor::EditorView;
pub use exercise::{LessonView, PuzzleView, Topic};
pub use home::{DailyPuzzle, FeaturedGame, HomeView};
pub use play::{ByLink, ClockFace, News, Offer, PlayView, Player, PlayerState};
pub use result::{RatingView, ResultCard};
pub use stage::{GoalLine, Heading, Stage, Status, Tone};
pub use study::{Accuracy, AnalysisView, Arrow, EngineView, LineButton, Moment, ReviewView, Tint};

use crate::{interface::notice::Notice, saved::Settings};

/// Everything on the page but its dialogs.
#[derive(Debug)]
pub struct View<'a> {
    pub screen: Screen<'a>,
    /// How many steps back Home is.
    pub depth: usize,
    pub notices: Vec<Notice>,
    pub settings: Settings,
}

#[derive(Debug)]
pub enum Screen<'a> {
    Home(Box<HomeView>),
    Board(Box<Stage<'a>>, SceneView<'a>),
}

/// What the board is being used for, and what goes around it.
#[derive(Debug)]
pub enum SceneView<'a> {
    Play(Box<PlayView>),
    Review(ReviewView<'a>),
    Retry(GoalLine),
    Puzzle(Box<PuzzleView>),
    Lesson(LessonView),
    Analysis(AnalysisView<'a>),
    Editor(EditorView),
    /// A friend's link and the stored game part ways.
    LinkConflict,
    /// The file of the puzzles or the lessons is on its way.
    Loading,
}

impl SceneView<'_> {
    /// Whether the player steps through moves here, and may draw on the board.
    pub fn is_study(&self) -> bool {
        match self {
            Self::Review(_) | Self::Analysis(_) => true,
            Self::Play(_)
            | Self::Retry(_)
            | Self::Puzzle(_)
            | Self::Lesson(_)
            | Self::Editor(_)
            | Self::LinkConflict
            | Self::Loading => false,
        }
    }
}

/// A line of text with a link, for another person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    /// The link's fragment, with its `#`.
    pub fragment: String,
}

/// Whether a [`Command`](crate::Command) is on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    /// It has no place in this scene.
    Hidden,
    /// It belongs here, but would do nothing now.
    Disabled,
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
