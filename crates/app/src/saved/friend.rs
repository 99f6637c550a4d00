//! What a stored game knows of the friend with whom it is played by link.

use longhouse_rules::Side;
use serde::{Deserialize, Serialize};

/// In characters. The form takes no more.
const LONGEST_NAME: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Friend {
    pub side: Side,
    /// How many of the game's steps (plies, and a resignation) have been in a link, once there was one.
    #[serde(default)]
    pub shared: Option<usize>,
    /// Whether the player has started the game or sent a link of it here. Until then the side is only a
    /// guess, since the link may have been his own, opened in another browser.
    #[serde(default)]
    pub seated: bool,
    /// The side of the one who started it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inviter: Option<Side>,
}

impl Friend {
    /// What two devices know of one game. A side that was played outranks a guess.
    pub(super) fn merged(self, other: Self) -> Self {
        let surer = if other.seated && !self.seated { other } else { self };
        Self {
            shared: self.shared.max(other.shared),
            inviter: self.inviter.or(other.inviter),
            ..surer
        }
    }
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

/// Both sides' names as they are stored: not at all if there are none.
pub(crate) fn players(names: [Option<String>; 2]) -> Option<[Option<String>; 2]> {
    names.iter().any(Option::is_some).then_some(names)
}

/// Letter case does not tell two people apart. Unicode's tables would add several kB to the page.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    let small = |c: char| match c {
        'A'..='Z' | 'À'..='Þ' | 'Α'..='Ω' | 'А'..='Я' => u32::from(c) + 32,
        _ => c.into(),
    };
    one.chars().map(small).eq(other.chars().map(small))
}
