//! The eight games.

use std::{fmt, str::FromStr};

use crate::NotationError;

/// The two kinds of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    /// Hnefatafl: a king and his defenders against a siege.
    Tafl,
    /// Pieces are placed, and chains of them hit along their line.
    RuinLink,
}

/// What a RuinLink chain does to the pieces that it hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// They leave the board.
    Destroy,
    /// They change colour.
    Flip,
}

/// One of the eight games. Parses from and prints as its id, such as `flip-10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    Copenhagen,
    Brandubh,
    Destroy8,
    Destroy10,
    Destroy12,
    Flip8,
    Flip10,
    Flip12,
}

impl Variant {
    /// Every game, tafl first.
    pub const ALL: [Self; 8] = [
        Self::Copenhagen,
        Self::Brandubh,
        Self::Destroy8,
        Self::Destroy10,
        Self::Destroy12,
        Self::Flip8,
        Self::Flip10,
        Self::Flip12,
    ];

    /// The RuinLink game of this mode and size, if there is one.
    pub fn ruinlink(mode: Mode, size: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.mode() == Some(mode) && variant.size() == size)
    }

    /// The name used in links, saves and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Copenhagen => "copenhagen",
            Self::Brandubh => "brandubh",
            Self::Destroy8 => "destroy-8",
            Self::Destroy10 => "destroy-10",
            Self::Destroy12 => "destroy-12",
            Self::Flip8 => "flip-8",
            Self::Flip10 => "flip-10",
            Self::Flip12 => "flip-12",
        }
    }

    /// The name shown to people, such as `Flip 10×10`.
    pub fn title(self) -> String {
        let name = match (self, self.mode()) {
            (_, Some(Mode::Destroy)) => "Destroy",
            (_, Some(Mode::Flip)) => "Flip",
            (Self::Copenhagen, None) => "Copenhagen",
            (_, None) => "Brandubh",
        };
        format!("{name} {0}×{0}", self.size())
    }

    /// The number of squares along a side of the board.
    pub const fn size(self) -> u8 {
        match self {
            Self::Brandubh => 7,
            Self::Destroy8 | Self::Flip8 => 8,
            Self::Destroy10 | Self::Flip10 => 10,
            Self::Copenhagen => 11,
            Self::Destroy12 | Self::Flip12 => 12,
        }
    }

    /// The RuinLink mode; `None` for tafl.
    pub const fn mode(self) -> Option<Mode> {
        match self {
            Self::Copenhagen | Self::Brandubh => None,
            Self::Destroy8 | Self::Destroy10 | Self::Destroy12 => Some(Mode::Destroy),
            Self::Flip8 | Self::Flip10 | Self::Flip12 => Some(Mode::Flip),
        }
    }

    /// Whether this is tafl or RuinLink.
    pub const fn family(self) -> Family {
        match self.mode() {
            None => Family::Tafl,
            Some(_) => Family::RuinLink,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Variant {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|variant| variant.id().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| NotationError::Game(text.to_owned()))
    }
}
