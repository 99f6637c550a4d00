//! The player's tries at puzzles, and the mistakes that come back among them.

use super::Profile;
use crate::{
    learn::puzzles::{Course, Exercise, Standing},
    saved::{self, Try},
    study::review::Mistake,
};

impl Profile {
    pub fn standing(&self) -> Standing {
        Standing::of(self.library.attempts(), self.second())
    }

    pub fn next_exercise(&mut self, course: Course, passed: &[String]) -> Option<Exercise> {
        course.next(&self.standing(), self.library.attempts(), passed, &mut self.random)
    }

    pub fn note_try(&mut self, exercise: &Exercise, result: Try) {
        let attempt = exercise.attempt(result, self.second());
        self.library.update_attempts(|attempts| attempts.add(&attempt));
    }

    /// Mistakes of the open game. One that repeats a position may be none without the moves before it.
    pub fn note_mistakes(&mut self, mistakes: &[Mistake]) {
        let (positions, second) = (self.play.game().positions(), self.second());
        let stored: Vec<_> = (mistakes.iter())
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

    /// The player's date, in days since 1970.
    pub fn today(&self) -> u64 {
        self.second().saturating_add_signed(60 * i64::from(self.minutes_east)) / (24 * 3_600)
    }

    pub fn second(&self) -> u64 {
        self.now / 1_000
    }
}
