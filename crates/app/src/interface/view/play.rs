//! What goes around the open game.

use longhouse_rules::Piece;

use super::{Accuracy, GoalLine, ResultCard};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayView {
    /// Until the player has won a few games.
    pub goal: Option<GoalLine>,
    /// The far player, then the near one.
    pub players: [Player; 2],
    /// The near player's share of the pieces, in per cent: now, and after the move being previewed.
    pub share: [u8; 2],
    /// The last two things that happened, the latest last.
    pub news: [Option<News>; 2],
    /// Whether two people share the device.
    pub is_at_table: bool,
    /// Whether they sit on either side of it.
    pub face_to_face: bool,
    /// Whether it has [clocks](crate::App::clock_faces).
    pub is_timed: bool,
    /// Whether the game is paused, and the board shown empty.
    pub is_hidden: bool,
    pub by_link: Option<ByLink>,
    pub offer: Option<Offer>,
    /// Whether an analysis would count as help, and so cost the game its rating.
    pub would_help_cost: bool,
    pub result: Option<ResultCard>,
    /// Of a finished game, once it has been reviewed.
    pub accuracy: Vec<Accuracy>,
}

/// One player's clock. It is no part of the [`View`](super::View), so that a tick draws nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClockFace {
    /// Such as `attackers`.
    pub side: &'static str,
    /// `4:12`, or `0:09.4`.
    pub time: String,
    /// Such as `+3 s a move`, or empty.
    pub increment: String,
    pub is_running: bool,
    pub is_low: bool,
}

/// A move or a warning, in a few words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    /// `None` for a warning.
    pub piece: Option<Piece>,
    pub text: String,
}

/// Whether a friend has been told all that has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByLink {
    Unsent,
    /// Yes, and their reply is due.
    Waiting,
    Sent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// The computer would give up.
    Surrender,
    /// For a newcomer.
    Lessons,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// `You`, `Computer`, a side, or a name from a record.
    pub name: String,
    /// Side and level.
    pub detail: String,
    /// The piece that stands for the side.
    pub piece: Piece,
    /// In RuinLink, how many pieces the side has. In tafl, how many it has captured.
    pub count: u32,
    pub state: PlayerState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerState {
    Waiting,
    /// To move, and the only one who plays at this device.
    YourMove,
    ToMove,
    /// To move at this device, while an earlier position is shown.
    LookingBack,
    Thinking,
    Winner,
    /// The game is over, and was not won.
    Finished,
}
