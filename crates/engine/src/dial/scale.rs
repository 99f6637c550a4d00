//! A game's scale of ratings: which skill each rating stands for.

use longhouse_rules::{Family, Variant};

use super::level::Level;
use super::skill::Skill;
use crate::games::GameConfig;

/// The rating of the lowest level in every game.
pub(crate) const LOWEST: u16 = 600;

pub(crate) struct Scale {
    pub family: Family,
    /// For each of the family's [`Skill::rungs`], its rating.
    pub ratings: &'static [u16],
    /// For each, the lead in rating that side B needs to win half the games.
    pub advantages: &'static [i16],
    /// An estimate, since the top level's strength depends on the device.
    pub top: u16,
}

impl Scale {
    pub fn of(variant: Variant) -> &'static Self {
        &GameConfig::of(variant).dial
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

    pub fn end_of_dial(&self) -> u16 {
        self.ratings[self.ratings.len() - 1]
    }

    pub fn skill(&self, rating: u16) -> Skill {
        let ((below, percent), rungs) = (self.locate(rating), Skill::rungs(self.family));
        if rating < self.top { rungs[below].towards(rungs[below + 1], percent) } else { Skill::TOP }
    }

    pub fn side_a_advantage(&self, rating: u16) -> i16 {
        let (below, percent) = self.locate(rating);
        let [from, to] = [below, below + 1].map(|rung| i32::from(self.advantages[rung]));
        (from + (to - from) * percent / 100) as i16
    }

    /// The rung that a rating starts from, and how many per cent of the way it is to the next.
    fn locate(&self, rating: u16) -> (usize, i32) {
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
            let rungs = Skill::rungs(scale.family);
            let played: Vec<_> = scale.ratings.iter().map(|&rating| scale.skill(rating)).collect();
            assert_eq!(played, rungs);
            assert_eq!(scale.advantages.len(), rungs.len());
            assert!(scale.ratings.is_sorted_by(|a, b| a < b) && scale.end_of_dial() < scale.top);
            assert!(scale.marks().all(|(level, rating)| scale.skill(rating) == level.skill()));
        }
    }
}
