//! Each game's scale of ratings.

use longhouse_rules::{Family, Variant};

use crate::level::Level;

/// The rating of the lowest level in every game.
pub(crate) const LOWEST: u16 = 600;

pub(crate) struct Scale {
    family: Family,
    /// The named levels' ratings, weakest first.
    marks: &'static [u16],
    end_of_dial: u16,
    advantage: i16,
}

impl Scale {
    pub fn of(variant: Variant) -> Self {
        let (marks, end_of_dial, advantage): (&[u16], _, _) = match variant {
            Variant::Copenhagen => (&[LOWEST, 1500, 3000], 2600, -60),
            Variant::Brandubh => (&[LOWEST, 1200, 2000], 1800, -250),
            _ => (&[LOWEST, 1000, 1400, 1800, 2200, 2600, 3000, 3600], 3300, 0),
        };
        Self { family: variant.family(), marks, end_of_dial, advantage }
    }

    pub fn marks(&self) -> impl Iterator<Item = (Level, u16)> + use<> {
        Level::all(self.family).iter().copied().zip(self.marks.iter().copied())
    }

    /// A level of the other family counts as the lowest.
    pub fn mark(&self, level: Level) -> u16 {
        self.marks().find(|&(marked, _)| marked == level).map_or(LOWEST, |(_, rating)| rating)
    }

    pub fn top(&self) -> u16 {
        self.marks[self.marks.len() - 1]
    }

    pub fn end_of_dial(&self) -> u16 {
        self.end_of_dial
    }

    pub fn first_side_advantage(&self, _rating: u16) -> i16 {
        self.advantage
    }
}
