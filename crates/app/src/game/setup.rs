//! Which game is played, and who sits on each side of it.

use std::{fmt, ops::Index, str::FromStr};

use longhouse_engine::{Strength, UnknownStrength};
use longhouse_rules::{Family, Side, Variant};
use serde::{Deserialize, Serialize};

use super::time_control::TimeControl;

/// How strong a player wants the computer. It is written as `match`, or as the strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Difficulty {
    /// Whatever strength the player's results call for.
    Auto,
    Fixed(Strength),
}

impl Difficulty {
    const AUTO_NAME: &str = "match";

    pub(crate) fn suits(self, variant: Variant) -> bool {
        match self {
            Self::Auto => true,
            Self::Fixed(strength) => strength.suits(variant),
        }
    }
}

impl FromStr for Difficulty {
    type Err = UnknownStrength;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case(Self::AUTO_NAME) {
            Ok(Self::Auto)
        } else {
            text.parse().map(Self::Fixed)
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => f.write_str(Self::AUTO_NAME),
            Self::Fixed(strength) => strength.fmt(f),
        }
    }
}

impl TryFrom<String> for Difficulty {
    type Error = UnknownStrength;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Difficulty> for String {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.to_string()
    }
}

/// The computer as it plays one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Computer {
    pub strength: Strength,
    /// That strength's rating when the game began. The top level's rises as the engine improves.
    pub rating: u16,
    /// Whether Auto chose that strength, and so chooses the next game's.
    pub is_matched: bool,
}

impl Computer {
    pub fn new(strength: Strength, variant: Variant, is_matched: bool) -> Self {
        Self { strength, rating: strength.rating(variant), is_matched }
    }

    /// Today's setting that is as strong as it was.
    pub fn equal_today(self, variant: Variant) -> Strength {
        Strength::at(self.rating, variant)
    }

    pub fn difficulty(self) -> Difficulty {
        if self.is_matched { Difficulty::Auto } else { Difficulty::Fixed(self.strength) }
    }
}

/// Who makes a side's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seat {
    /// Someone at this device.
    #[default]
    Person,
    Computer(Computer),
    /// Someone far away, whose moves come in links.
    Friend,
}

/// A game's two seats, by side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats([Seat; 2]);

impl Seats {
    pub const TWO_PEOPLE: Self = Self([Seat::Person; 2]);

    /// A person on `side`, facing `opponent`.
    pub fn facing(side: Side, opponent: Seat) -> Self {
        Self(Side::BOTH.map(|seated| if seated == side { Seat::Person } else { opponent }))
    }

    pub fn is_played_here(self, side: Side) -> bool {
        self[side] == Seat::Person
    }

    /// Whether two people share the device.
    pub fn are_both_here(&self) -> bool {
        *self == Self::TWO_PEOPLE
    }

    /// The side to call "you": the one played here, unless both are.
    pub fn own_side(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| !self.is_played_here(!side))
    }

    /// The player's side and the computer on the other, if it plays.
    pub fn against_computer(self) -> Option<(Side, Computer)> {
        Side::BOTH.into_iter().find_map(|side| match self[!side] {
            Seat::Computer(computer) => Some((side, computer)),
            Seat::Person | Seat::Friend => None,
        })
    }
}

impl Index<Side> for Seats {
    type Output = Seat;

    fn index(&self, side: Side) -> &Seat {
        &self.0[side.index()]
    }
}

/// What the New game form holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The board, mode and size.
    pub game: Variant,
    /// Whether the opponent is a person. The side and difficulty are then only remembered.
    #[serde(default)]
    pub two_players: bool,
    /// The player's side.
    pub side: Side,
    #[serde(rename = "level")]
    pub difficulty: Difficulty,
    /// The player's time and then the computer's, or with two players by side.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// Whether two players begin a match.
    #[serde(default, rename = "match", skip_serializing_if = "std::ops::Not::not")]
    pub is_match: bool,
}

/// The choices in the New game form that a [`Setup`] does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    pub is_by_link: bool,
    pub is_side_random: bool,
}

impl Setup {
    /// Each family's usual board, and its easier side.
    pub(crate) fn for_newcomer(family: Family) -> Self {
        let (game, side) = match family {
            Family::Tafl => (Variant::Copenhagen, Side::B),
            Family::RuinLink => (Variant::Destroy8, Side::A),
        };
        Self::against_computer(game, side, Difficulty::Auto)
    }

    pub(crate) fn against_computer(game: Variant, side: Side, difficulty: Difficulty) -> Self {
        Self { game, two_players: false, side, difficulty, clock: None, is_match: false }
    }

    /// Whether [`clock`](Self::clock) has the second side's time first.
    pub(crate) fn is_clock_swapped(self) -> bool {
        !self.two_players && self.side == Side::B
    }

    pub(crate) fn suits(self, family: Family) -> bool {
        self.game.family() == family
            && self.difficulty.suits(self.game)
            && self.clock.is_none_or(TimeControl::is_offered)
    }
}
