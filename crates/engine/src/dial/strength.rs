//! How well the computer plays: a named level, or any rating on the dial.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use longhouse_rules::{Side, Variant};
use serde::{Deserialize, Serialize};

use super::level::Level;
use super::scale::{LOWEST, Scale};
use super::skill::Skill;
use crate::limits::Limits;

/// Leaves the page 0.3 s to get the move onto the board.
const THINKING_TIME: Duration = Duration::from_millis(1700);

/// A named [`Level`], or a setting of the dial that runs through and between the lower ones.
///
/// Ratings are on our own scale, where the lowest level has 600 and a lead of 200 scores 76%.
/// It is written as the level's name or as the rating: `medium`, `3` or `1250`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Strength(Setting);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Setting {
    Named(Level),
    Rated(u16),
}

impl Strength {
    /// The ratings at which the computer can play a game. The top level stands beyond them.
    pub fn dial(variant: Variant) -> RangeInclusive<u16> {
        LOWEST..=Scale::of(variant).end_of_dial()
    }

    /// The setting for a rating, clamped to the dial unless it reaches the top level's. A rating
    /// that is exactly a level's gives that level.
    pub fn at(rating: u16, variant: Variant) -> Self {
        let rating = Self(Setting::Rated(rating.max(LOWEST))).rating(variant);
        let mut marks = Scale::of(variant).marks();
        marks
            .find(|&(_, mark)| mark == rating)
            .map_or(Self(Setting::Rated(rating)), |(level, _)| level.into())
    }

    /// The rating at which it plays a game. The top level's depends a little on the device.
    pub fn rating(self, variant: Variant) -> u16 {
        let scale = Scale::of(variant);
        match self.0 {
            Setting::Named(level) => scale.mark(level),
            Setting::Rated(rating) if rating >= scale.top => scale.top,
            Setting::Rated(rating) => rating.min(scale.end_of_dial()),
        }
    }

    /// The level that it names, unless it is a number.
    pub fn level(self) -> Option<Level> {
        match self.0 {
            Setting::Named(level) => Some(level),
            Setting::Rated(_) => None,
        }
    }

    /// Whether it is a setting of this game: every number is, and the levels of its family.
    pub fn suits(self, variant: Variant) -> bool {
        self.level().is_none_or(|level| level.family() == variant.family())
    }

    /// The rating points that playing `side` is worth between two players of this strength.
    pub fn advantage(self, variant: Variant, side: Side) -> i16 {
        let of_a = Scale::of(variant).side_a_advantage(self.rating(variant));
        if side == Side::A { of_a } else { -of_a }
    }

    /// Where its search stops. Only the top level goes by time, so every other setting is the same
    /// opponent however slow the device is, and however long the engine took to arrive.
    pub fn limits(self, variant: Variant) -> Limits {
        let nodes = self.skill(variant, Side::A).nodes();
        Limits { time: nodes.is_none().then_some(THINKING_TIME), nodes }
    }

    pub(crate) fn skill(self, variant: Variant, side: Side) -> Skill {
        let scale = Scale::of(variant);
        scale.skill(self.rating(variant)).lapsing(scale.lapses[side.index()])
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(Setting::Named(level))
    }
}

/// A text that names no strength.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "“{0:.40}” is not a level: tafl has easy, medium and hard, RuinLink has 1 to 8, and both have ratings from {LOWEST} up"
)]
pub struct UnknownStrength(String);

impl FromStr for Strength {
    type Err = UnknownStrength;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.trim();
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let rating = is_number.then(|| digits.parse().unwrap_or(u16::MAX));
        let rated = rating.filter(|&rating| rating >= LOWEST).map(Setting::Rated);
        let setting = rated.or_else(|| text.parse().ok().map(Setting::Named));
        setting.map(Self).ok_or_else(|| UnknownStrength(text.to_owned()))
    }
}

impl TryFrom<String> for Strength {
    type Error = UnknownStrength;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Strength> for String {
    fn from(strength: Strength) -> Self {
        strength.to_string()
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Setting::Named(level) => level.fmt(f),
            Setting::Rated(rating) => rating.fmt(f),
        }
    }
}
