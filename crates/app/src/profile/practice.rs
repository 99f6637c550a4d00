//! The player's tries at puzzles, and the mistakes that come back among them.

use longhouse_rules::Variant;

use super::Profile;
use crate::{
    learn::{
        is_in_main_course,
        puzzles::{Course, Exercise, Standing},
    },
    progress::weaknesses::Weaknesses,
    saved::{self, GameId, Origin, Try},
    study::review::{Mistake, Review},
};

impl Profile {
    pub fn standing(&self) -> Standing {
        Standing::of(self.library.attempts(), self.second())
    }

    pub fn next_exercise(&mut self, course: Course, passed: &[String]) -> Option<Exercise> {
        let known: Vec<_> = Variant::ALL.into_iter().filter(|&game| self.knows(game)).collect();
        course.next(&self.standing(), self.library.attempts(), &known, passed, &mut self.random)
    }

    /// Whether the player can be expected to know a game's rules, from a lesson or from play.
    fn knows(&self, variant: Variant) -> bool {
        is_in_main_course(variant)
            || self.library.lessons_done().has_done(variant.id())
            || self.library.games().any(|game| game.variant() == variant && !game.is_blank())
    }

    pub fn note_try(&mut self, exercise: &Exercise, result: Try) {
        let attempt = exercise.attempt(result, self.second());
        self.library.update_attempts(|attempts| attempts.add(&attempt));
    }

    pub fn keep_review(&mut self, review: &Review) {
        self.library.keep_review(self.play.game(), review);
    }

    /// The player's own in the open game: where both sides are played here, nobody knows whose they are.
    /// One that repeats a position may be none without the moves before it.
    pub fn note_mistakes(&mut self, mistakes: &[Mistake]) {
        let (positions, second) = (self.play.game().positions(), self.second());
        let stored: Vec<_> = (mistakes.iter())
            .filter(|mistake| self.play.seats().own_side() == Some(mistake.side))
            .filter(|mistake| !positions[..mistake.ply].contains(&positions[mistake.ply + 1]))
            .map(|it| saved::Mistake {
                position: positions[it.ply],
                played: it.mv(),
                better: it.better(),
            })
            .collect();
        if !stored.is_empty() {
            self.library.update_attempts(|attempts| {
                stored.iter().for_each(|mistake| attempts.add_mistake(mistake, second));
            });
        }
    }

    /// The player's own in a finished review of the open game. A copy's would count twice.
    pub fn note_causes(&mut self, mistakes: &[Mistake]) {
        let is_original = !matches!(self.play.saved().origin, Origin::Import | Origin::Copy);
        if is_original && self.play.seats().own_side().is_some() && self.play.game().plies() > 1 {
            let causes: Vec<_> = mistakes.iter().map(|it| it.explanation.cause.id()).collect();
            let (game, second) = (self.play.id().to_string(), self.second());
            self.library.update_attempts(|it| it.add_causes(&game, &causes.join(" "), second));
        }
    }

    /// Over the reviewed games that have not been deleted.
    pub fn weaknesses(&self) -> Weaknesses {
        let mut counted = Vec::new();
        Weaknesses::of(self.library.attempts().causes().filter_map(|(id, causes)| {
            let game = self.library.game(&GameId::parse(id)?).filter(|game| game.has_moves())?;
            let causes = causes.split(' ').filter_map(|cause| cause.try_into().ok());
            (!counted.contains(&id)).then(|| {
                counted.push(id);
                (game.variant(), causes.collect())
            })
        }))
    }

    /// The player's date, in days since 1970.
    pub fn today(&self) -> u64 {
        self.second().saturating_add_signed(60 * i64::from(self.minutes_east)) / (24 * 3_600)
    }

    pub fn second(&self) -> u64 {
        self.now / 1_000
    }
}
