//! The engine's dial of strength as the player meets it: in notches, between named marks.

use longhouse_engine::{Level, Strength};
use longhouse_rules::{Side, Variant};

/// The rating points from one setting that is offered to the next.
pub const NOTCH: u16 = 50;
/// An opponent this much stronger wins three games in four.
const STEP_UP: u16 = 200;

/// Every setting that is offered, weakest first. The last is the top level.
pub fn settings(variant: Variant) -> impl Iterator<Item = Strength> {
    let notches = Strength::dial(variant).step_by(NOTCH.into());
    notches.map(move |rating| Strength::at(rating, variant)).chain([top(variant)])
}

/// The weakest setting.
pub fn bottom(variant: Variant) -> Strength {
    Level::all(variant.family())[0].into()
}

/// The level that stands beyond the dial.
pub fn top(variant: Variant) -> Strength {
    Level::top(variant.family()).into()
}

/// The named levels with their ratings, weakest first.
pub fn marks(variant: Variant) -> impl Iterator<Item = (Level, u16)> {
    let levels = Level::all(variant.family()).iter();
    levels.map(move |&level| (level, Strength::from(level).rating(variant)))
}

/// The setting that a game really has for a strength: a number may be a mark, or off the dial.
pub fn settle(strength: Strength, variant: Variant) -> Strength {
    Strength::at(strength.rating(variant), variant)
}

/// The rating of a player who, on `side`, would score half against `strength`.
pub fn par(strength: Strength, variant: Variant, side: Side) -> i32 {
    i32::from(strength.rating(variant)) - i32::from(strength.advantage(variant, side))
}

/// The opponent to try after beating `strength`: a step up, or the next mark if that comes first.
pub(crate) fn stronger(strength: Strength, variant: Variant) -> Option<Strength> {
    let rating = strength.rating(variant);
    settings(variant).find(|setting| {
        let gain = setting.rating(variant).saturating_sub(rating);
        gain >= STEP_UP || (gain > 0 && setting.level().is_some())
    })
}

/// A mark, or the stretch of the dial from it to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    /// The highest mark that it reaches.
    pub level: Level,
    /// Whether it lies beyond that mark.
    pub is_beyond: bool,
}

impl Band {
    pub(crate) fn of(strength: Strength, variant: Variant) -> Self {
        let rating = strength.rating(variant);
        let reached = marks(variant).filter(|&(_, mark)| mark <= rating).last();
        let (level, mark) = reached.expect("the dial starts at a mark");
        Self { level, is_beyond: rating > mark }
    }

    /// Weakest first.
    pub(crate) fn all(variant: Variant) -> impl Iterator<Item = Self> {
        marks(variant)
            .flat_map(|(level, _)| [false, true].map(|is_beyond| Self { level, is_beyond }))
    }
}
