//! What goes around the open game.

use longhouse_rules::Piece;

use super::ResultCard;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayView {
    /// The far player, then the near one.
    pub players: [Player; 2],
    /// Whether two people share the device.
    pub face_to_face: bool,
    pub by_link: Option<ByLink>,
    pub offer: Option<Offer>,
    /// Whether an analysis would count as help, and so cost the game its rating.
    pub would_help_cost: bool,
    pub result: Option<ResultCard>,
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
