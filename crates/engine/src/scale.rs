//! Each game's scale of ratings, as measured: docs/strength.md says how.

use longhouse_rules::{Family, Mode, Variant};

use crate::level::Level;
use crate::recipe::Recipe;

/// The rating of the lowest level in every game.
pub(crate) const LOWEST: u16 = 600;

pub(crate) struct Scale {
    family: Family,
    /// For each of the family's [`Recipe::rungs`], its rating.
    ratings: &'static [u16],
    /// For each, the lead with which the second player wins half the games.
    advantages: &'static [i16],
    /// An estimate, since the top level's strength depends on the device.
    top: u16,
}

const COPENHAGEN: Scale = Scale {
    family: Family::Tafl,
    ratings: &[LOWEST, 650, 730, 830, 980, 1200, 1420, 1730, 1960, 2150, 2370, 2680, 2900],
    advantages: &[-190, -190, -190, -190, -190, -170, -120, -100, -100, -50, 0, 0, 0],
    top: 3250,
};

const BRANDUBH: Scale = Scale {
    family: Family::Tafl,
    ratings: &[LOWEST, 740, 860, 1010, 1150, 1300, 1420, 1530, 1600, 1660, 1710, 1800, 1870],
    advantages: &[-110, -110, -120, -140, -160, -160, -160, -160, -160, -160, -160, -160, -160],
    top: 2000,
};

const DESTROY: Scale = Scale {
    family: Family::RuinLink,
    ratings: &[
        LOWEST, 1070, 1400, 1750, 1960, 2150, 2450, 2670, 2900, 3170, 3400, 3630, 3800, 3940,
    ],
    advantages: &[60, 60, 60, 70, 70, 80, 100, 110, 120, 120, 120, 120, 120, 120],
    top: 4200,
};

const FLIP: Scale = Scale {
    family: Family::RuinLink,
    ratings: &[LOWEST, 900, 1100, 1350, 1520, 1750, 2150, 2380, 2600, 2810, 2900, 3050, 3180, 3300],
    advantages: &[55, 55, 55, 60, 70, 85, 100, 100, 100, 100, 100, 90, 90, 90],
    top: 3550,
};

impl Scale {
    pub fn of(variant: Variant) -> &'static Self {
        match (variant, variant.mode()) {
            (_, Some(Mode::Destroy)) => &DESTROY,
            (_, Some(Mode::Flip)) => &FLIP,
            (Variant::Copenhagen, None) => &COPENHAGEN,
            (_, None) => &BRANDUBH,
        }
    }

    pub fn marks(&self) -> impl Iterator<Item = (Level, u16)> {
        Level::all(self.family).iter().map(|&level| (level, self.mark(level)))
    }

    /// A level of the other family counts as the lowest.
    pub fn mark(&self, level: Level) -> u16 {
        if level.family() == self.family {
            level.rung().map_or(self.top, |rung| self.ratings[rung])
        } else {
            LOWEST
        }
    }

    pub fn top(&self) -> u16 {
        self.top
    }

    pub fn end_of_dial(&self) -> u16 {
        self.ratings[self.ratings.len() - 1]
    }

    pub fn recipe(&self, rating: u16) -> Recipe {
        let ((below, percent), rungs) = (self.place(rating), Recipe::rungs(self.family));
        if rating < self.top {
            rungs[below].towards(rungs[below + 1], percent)
        } else {
            Recipe::TOP
        }
    }

    pub fn first_side_advantage(&self, rating: u16) -> i16 {
        let (below, percent) = self.place(rating);
        let [from, to] = [below, below + 1].map(|rung| i32::from(self.advantages[rung]));
        (from + (to - from) * percent / 100) as i16
    }

    /// The rung that a rating starts from, and how many per cent of the way it is to the next.
    fn place(&self, rating: u16) -> (usize, i32) {
        let rating = rating.clamp(LOWEST, self.end_of_dial());
        let below = self.ratings.partition_point(|&rung| rung < rating).saturating_sub(1);
        let [from, to] = [below, below + 1].map(|rung| i32::from(self.ratings[rung]));
        (below, 100 * (i32::from(rating) - from) / (to - from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rung_has_a_rating_above_the_last_and_is_played_at_it() {
        for scale in Variant::ALL.map(Scale::of) {
            let rungs = Recipe::rungs(scale.family);
            let played: Vec<_> = scale.ratings.iter().map(|&rating| scale.recipe(rating)).collect();
            assert_eq!(played, rungs);
            assert_eq!(scale.advantages.len(), rungs.len());
            assert!(scale.ratings.is_sorted_by(|a, b| a < b) && scale.end_of_dial() < scale.top);
            assert!(scale.marks().all(|(level, rating)| scale.recipe(rating) == level.recipe()));
        }
    }
}
