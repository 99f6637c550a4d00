//! A game's scale of ratings: which skill each rating stands for.

use longhouse_rules::{Family, Variant};

use super::level::Level;
use super::skill::Skill;
use crate::games::GameConfig;

/// The rating of the lowest level in every game.
pub(crate) const LOWEST: u16 = 600;

pub(crate) struct Scale {
    pub family: Family,
    /// The ratings of the family's levels but the top. Players' ratings rest on them, so they never change.
    pub marks: &'static [u16],
    /// The rating of the top level, whose skill is the best there is.
    pub top: u16,
    /// The ratings of the family's [`Skill::rungs`], from one at or below [`LOWEST`].
    pub ratings: &'static [u16],
    /// By side, how much of a skill's lapses it has, in per cent.
    pub lapses: [i32; 2],
    /// At some ratings, from [`LOWEST`] up, the lead in rating that side B needs to win half the
    /// games. Players' ratings rest on these too.
    pub advantages: &'static [(u16, i16)],
}

impl Scale {
    pub fn of(variant: Variant) -> &'static Self {
        &GameConfig::of(variant).dial
    }

    pub fn marks(&self) -> impl Iterator<Item = (Level, u16)> {
        Level::all(self.family).iter().copied().zip(self.marks.iter().copied().chain([self.top]))
    }

    /// A level of the other family counts as the lowest.
    pub fn mark(&self, level: Level) -> u16 {
        self.marks().find(|&(marked, _)| marked == level).map_or(LOWEST, |(_, mark)| mark)
    }

    pub fn end_of_dial(&self) -> u16 {
        self.ratings[self.ratings.len() - 1]
    }

    pub fn skill(&self, rating: u16) -> Skill {
        let ((below, percent), rungs) =
            (locate(rating, self.ratings, |&at| at), Skill::rungs(self.family));
        if rating < self.top { rungs[below].towards(rungs[below + 1], percent) } else { Skill::TOP }
    }

    pub fn side_a_advantage(&self, rating: u16) -> i16 {
        let (below, percent) = locate(rating, self.advantages, |&(at, _)| at);
        let [from, to] = [below, below + 1].map(|step| i32::from(self.advantages[step].1));
        (from + (to - from) * percent / 100) as i16
    }
}

/// The step that a rating starts from, and how many per cent of the way it is to the next.
fn locate<Step>(rating: u16, steps: &[Step], rating_of: fn(&Step) -> u16) -> (usize, i32) {
    let rating = rating.clamp(LOWEST, rating_of(&steps[steps.len() - 1]));
    let below = steps.partition_point(|step| rating_of(step) < rating).saturating_sub(1);
    let [from, to] = [below, below + 1].map(|step| i32::from(rating_of(&steps[step])));
    (below, 100 * (i32::from(rating) - from) / (to - from))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rung_has_a_rating_above_the_last_and_is_played_at_it() {
        for scale in Variant::ALL.map(Scale::of) {
            let rungs = scale.ratings.iter().zip(Skill::rungs(scale.family));
            for (&rating, &rung) in rungs.filter(|&(&rating, _)| rating >= LOWEST) {
                assert_eq!(scale.skill(rating), rung);
            }
            assert!(scale.ratings.is_sorted_by(|a, b| a < b) && scale.ratings[0] <= LOWEST);
            assert!(
                scale.advantages.is_sorted_by(|a, b| a.0 < b.0) && scale.advantages[0].0 == LOWEST
            );
            assert_eq!(scale.marks.len() + 1, Level::all(scale.family).len());
        }
    }
}
