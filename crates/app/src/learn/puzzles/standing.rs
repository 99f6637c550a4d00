//! The player's puzzle rating, tallies and open mistakes. All of it follows from the attempts.

use std::collections::HashMap;

use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};

use super::{Theme, id_of};
use crate::saved::{Attempt, Attempts, Try};

const START: GlickoRating = GlickoRating { rating: 700.0, deviation: 200.0 };
/// A settled rating moves by 15 for an even puzzle.
const DRIFT: GlickoConfig = GlickoConfig { c: 15.0 };
const FLOOR: f64 = 100.0;
/// Until so many have been rated, the rating says little.
const PROVISIONAL_TRIES: usize = 5;
const DAY: u64 = 24 * 3_600;
/// The seconds until a mistake comes back, by how often it has been missed.
const INTERVALS: [u64; 6] = [600, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY];

/// How the player stands with the puzzles, at one time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub(crate) rating: u16,
    /// Of each rated try, the oldest first: its themes, and whether it was solved.
    results: Vec<(u32, bool)>,
    histories: HashMap<String, History>,
    second: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct History {
    /// Whether a review found it. Otherwise it is a puzzle.
    is_from_game: bool,
    was_hinted: bool,
    has_result: bool,
    /// Whether the latest try succeeded.
    is_solved: bool,
    misses: usize,
    /// When it comes back, while it is a mistake.
    due: Option<u64>,
    /// When that was decided.
    scheduled: u64,
}

impl History {
    /// A clock that is behind the time of the miss shows that one of the two is wrong. The mistake
    /// then comes back at once, rather than in a year.
    fn wait_at(&self, second: u64) -> Option<u64> {
        self.due.filter(|&due| (self.scheduled..due).contains(&second)).map(|due| due - second)
    }

    /// A try before it is due changes nothing, or a reload would clear a mistake.
    fn reschedule(&mut self, &Attempt { second, result, .. }: &Attempt) {
        match (result, self.due) {
            _ if self.wait_at(second).is_some() => {}
            (Try::Solved, _) => self.due = None,
            (Try::Hinted, None) => {}
            (Try::Failed | Try::Hinted, _) => {
                self.due =
                    Some(second.saturating_add(INTERVALS[self.misses.min(INTERVALS.len() - 1)]));
                self.scheduled = second;
                self.misses += 1;
            }
        }
    }
}

impl Standing {
    pub(crate) fn of(attempts: &Attempts, second: u64) -> Self {
        let (mut standing, mut player) = (Self { second, ..Self::default() }, START);
        for mistake in attempts.mistakes() {
            let history = History { is_from_game: true, due: Some(0), ..History::default() };
            standing.histories.insert(id_of(&mistake.position), history);
        }
        for attempt in attempts.in_order() {
            // Its mistake has made room for later ones.
            if attempt.rating == 0 && !standing.has_tried(&attempt.id) {
                continue;
            }
            let history = standing.histories.entry(attempt.id.clone()).or_default();
            history.reschedule(&attempt);
            history.was_hinted |= attempt.result == Try::Hinted;
            let is_solved = attempt.result == Try::Solved;
            history.is_solved = is_solved;
            if attempt.result == Try::Hinted || history.has_result || attempt.rating == 0 {
                continue;
            }
            history.has_result = true;
            if !(is_solved && history.was_hinted) {
                standing.results.push((attempt.themes, is_solved));
                let puzzle = GlickoRating { rating: attempt.rating.into(), deviation: 0.0 };
                let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
                (player, _) = glicko(&player, &puzzle, &outcome, &DRIFT);
                player.rating = player.rating.max(FLOOR);
            }
        }
        Self { rating: player.rating.round() as u16, ..standing }
    }

    pub(crate) fn is_provisional(&self) -> bool {
        self.results.len() < PROVISIONAL_TRIES
    }

    pub(crate) fn has_tried(&self, id: &str) -> bool {
        self.histories.contains_key(id)
    }

    /// If the latest try solved it, whether a hint was ever taken.
    pub(crate) fn solved_with_help(&self, id: &str) -> Option<bool> {
        self.histories.get(id).filter(|history| history.is_solved).map(|it| it.was_hinted)
    }

    /// Whether a hint was taken on a first try that is not over.
    pub(crate) fn is_hinted(&self, id: &str) -> bool {
        self.histories.get(id).is_some_and(|history| history.was_hinted && !history.has_result)
    }

    /// How many were solved at the first try, and how many were tried: of a theme, or of all.
    pub(crate) fn tally(&self, theme: Option<Theme>) -> (usize, usize) {
        let has_theme = |themes: u32| theme.is_none_or(|theme| themes & theme.bit() != 0);
        let results = || self.results.iter().filter(|&&(themes, _)| has_theme(themes));
        (results().filter(|(_, is_solved)| *is_solved).count(), results().count())
    }

    /// Whether each of the last few was solved, the latest last.
    pub(crate) fn latest(&self, count: usize) -> Vec<bool> {
        let latest = &self.results[self.results.len().saturating_sub(count)..];
        latest.iter().map(|&(_, is_solved)| is_solved).collect()
    }

    /// The ids of the mistakes that have come back.
    pub(crate) fn due(&self) -> Vec<&String> {
        self.due_at(self.second)
    }

    pub(crate) fn due_at(&self, second: u64) -> Vec<&String> {
        let is_due = |history: &History| history.due.is_some() && history.wait_at(second).is_none();
        self.histories.iter().filter(|(_, history)| is_due(history)).map(|(id, _)| id).collect()
    }

    /// How many of them are from games, and how many are missed puzzles.
    pub(crate) fn due_by_source(&self) -> (usize, usize) {
        let due = self.due();
        let from_games = due.iter().filter(|&&id| self.histories[id].is_from_game).count();
        (from_games, due.len() - from_games)
    }

    /// Whether there has ever been anything to fix.
    pub(crate) fn has_erred(&self) -> bool {
        self.histories.values().any(|history| history.is_from_game || history.misses > 0)
    }

    /// The seconds until the next of the others does.
    pub(crate) fn next_due_in(&self) -> Option<u64> {
        self.histories.values().filter_map(|history| history.wait_at(self.second)).min()
    }
}
