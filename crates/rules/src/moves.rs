//! Moves of either family.

use std::{fmt, str::FromStr};

use crate::{NotationError, Square};

/// A move, legal or not. Prints as `d1d3` or `e4`; parses from `D1-D3` too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Slide { from: Square, to: Square },
    Place(Square),
}

impl Move {
    /// The square that the piece leaves; `None` when it is placed.
    pub const fn origin(self) -> Option<Square> {
        match self {
            Self::Slide { from, .. } => Some(from),
            Self::Place(_) => None,
        }
    }

    /// The square on which the piece ends up.
    pub const fn target(self) -> Square {
        match self {
            Self::Slide { to, .. } | Self::Place(to) => to,
        }
    }

    /// Its origin and its target; for a placed piece, the target twice.
    pub const fn ends(self) -> [Square; 2] {
        match self {
            Self::Slide { from, to } => [from, to],
            Self::Place(square) => [square; 2],
        }
    }

    /// The move as people write it: `d1-d3` or `e4`.
    pub fn label(self) -> String {
        match self {
            Self::Slide { from, to } => format!("{from}-{to}"),
            Self::Place(square) => square.to_string(),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide { from, to } => write!(f, "{from}{to}"),
            Self::Place(square) => square.fmt(f),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let square = |part: &str| part.parse().map_err(|_| NotationError::Move(text.to_owned()));
        match text.rfind(|c: char| c.is_ascii_alphabetic()) {
            None | Some(0) => square(text).map(Self::Place),
            Some(last_letter) => {
                let (from, to) = text.split_at(last_letter);
                let from = from.strip_suffix('-').unwrap_or(from);
                Ok(Self::Slide { from: square(from)?, to: square(to)? })
            }
        }
    }
}
