//! What a puzzle teaches.

use longhouse_rules::Family;
use serde::{Deserialize, Serialize};

/// Stored attempts know a theme by its place in this list, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "&str")]
pub enum Theme {
    TwoRoads,
    TheEscape,
    TakingTheKing,
    TheOnlyDefence,
    Shieldwall,
    Fort,
    Ring,
    WinningAPiece,
    TwoLinesAtOnce,
    TheTrap,
    TheBlock,
    TheLastSquares,
}

impl Theme {
    const IDS: [(Self, &str); 12] = [
        (Self::TwoRoads, "two-roads"),
        (Self::TheEscape, "the-escape"),
        (Self::TakingTheKing, "taking-the-king"),
        (Self::TheOnlyDefence, "the-only-defence"),
        (Self::Shieldwall, "shieldwall"),
        (Self::Fort, "fort"),
        (Self::Ring, "ring"),
        (Self::WinningAPiece, "winning-a-piece"),
        (Self::TwoLinesAtOnce, "two-lines-at-once"),
        (Self::TheTrap, "the-trap"),
        (Self::TheBlock, "the-block"),
        (Self::TheLastSquares, "the-last-squares"),
    ];

    /// Tafl's first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::IDS.into_iter().map(|(theme, _)| theme)
    }

    /// Its name in links and on the command line.
    pub fn id(self) -> &'static str {
        Self::IDS[self as usize].1
    }

    pub(crate) fn bit(self) -> u32 {
        1 << self as u32
    }

    /// The games that have it.
    pub fn family(self) -> Family {
        if self < Self::TwoLinesAtOnce { Family::Tafl } else { Family::RuinLink }
    }
}

impl From<Theme> for &str {
    fn from(theme: Theme) -> Self {
        theme.id()
    }
}

impl TryFrom<&str> for Theme {
    type Error = &'static str;

    fn try_from(id: &str) -> Result<Self, Self::Error> {
        Self::all().find(|theme| theme.id() == id).ok_or("not a theme")
    }
}
