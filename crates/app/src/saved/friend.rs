//! What a stored game knows of the friend with whom it is played by link.

use longhouse_rules::Side;
use serde::{Deserialize, Serialize};

use super::game::{Ending, SavedGame};

/// In characters. The form takes no more.
const LONGEST_NAME: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Friend {
    pub side: Side,
    /// How many of the game's [steps](SavedGame::steps) have been in a link, once there was one.
    #[serde(default)]
    pub shared: Option<usize>,
    /// Whether the player has started the game or moved in it here. Until then the side is only a
    /// guess, since the link may have been his own, opened in another browser.
    #[serde(default)]
    pub seated: bool,
}

/// What a game by link is waiting for, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Awaiting {
    /// The player's link, which has not been sent.
    Sending,
    /// The player's move.
    Move,
    /// The friend's link.
    Answer,
}

/// A name as it was typed, on one line. `None` if that is empty.
pub(crate) fn name(typed: &str) -> Option<String> {
    let line = typed.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let line: String = line.take(LONGEST_NAME).collect();
    Some(line.trim().to_owned()).filter(|name| !name.is_empty())
}

impl SavedGame {
    /// Its plies, and one more for a resignation.
    pub(crate) fn steps(&self) -> usize {
        let has_resigned = self.ending.and_then(Ending::loser_off_the_board).is_some();
        self.move_words().count() + usize::from(has_resigned)
    }

    /// `None` unless it is played by link, and the two have yet to hear the last of it.
    pub fn awaiting(&self) -> Option<Awaiting> {
        let (friend, steps) = (self.friend?, self.steps());
        let mover = if steps % 2 == 0 { self.first_mover() } else { !self.first_mover() };
        match self.ending {
            None if mover != friend.side => Some(Awaiting::Move),
            _ if friend.shared < Some(steps) => Some(Awaiting::Sending),
            None => Some(Awaiting::Answer),
            Some(_) => None,
        }
    }

    /// The name of a side's player, if it was given.
    pub(crate) fn name_of(&self, side: Side) -> Option<&str> {
        self.players.as_ref()?[side.index()].as_deref()
    }
}
