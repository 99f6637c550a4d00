//! Every try at a puzzle, the mistakes that reviews have found, and their causes in each game.
//!
//! Each is a short line that begins with its time. Two lists merge by keeping every line once,
//! and a line that cannot be read is carried along.
//!
//! Lines are in the order of those times. So when the clock is behind the latest, as after a wrong
//! date, a new line begins with the second after that, and a try has the clock's time at its end.

use longhouse_rules::{Move, Position};
use serde::{Deserialize, Serialize};

use super::{entry::Entry, slot::Singleton};
use crate::sort;

/// The oldest go first.
const MOST_MISTAKES: usize = 300;
const MOST_REVIEWS: usize = 40;
const RESULTS: [(Try, &str); 3] = [(Try::Failed, "f"), (Try::Hinted, "h"), (Try::Solved, "s")];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Attempts {
    version: u32,
    tries: String,
    mistakes: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    causes: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Try {
    Failed,
    Hinted,
    Solved,
}

/// It repeats what the stats need of the puzzle, so that they do without the puzzles' file.
pub(crate) struct Attempt {
    /// Since 1970, by the device's clock.
    pub second: u64,
    pub id: String,
    pub result: Try,
    /// 0 for a mistake from a game.
    pub rating: u16,
    /// A bit for each.
    pub themes: u32,
}

pub(crate) struct Mistake {
    pub position: Position,
    pub played: Move,
    pub better: Move,
}

impl Default for Attempts {
    fn default() -> Self {
        let (tries, mistakes, causes) = Default::default();
        Self { version: Self::VERSION, tries, mistakes, causes }
    }
}

impl Attempts {
    pub fn is_empty(&self) -> bool {
        self.tries.is_empty() && self.mistakes.is_empty() && self.causes.is_empty()
    }

    /// The oldest first.
    pub fn in_order(&self) -> impl Iterator<Item = Attempt> {
        self.tries.split(';').filter_map(|line| {
            let [place, id, result, rating, themes, ref time @ ..] = fields(line)[..] else {
                return None;
            };
            Some(Attempt {
                second: time.first().unwrap_or(&place).parse().ok()?,
                id: id.to_owned(),
                result: RESULTS.into_iter().find(|&(_, letter)| letter == result)?.0,
                rating: rating.parse().ok()?,
                themes: themes.parse().ok()?,
            })
        })
    }

    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.mistakes.split(';').filter_map(|line| {
            let [_, game, position, played, better] = fields(line)[..] else { return None };
            let position = Position::parse(game.parse().ok()?, position).ok()?;
            let legal = |mv: &str| mv.parse().ok().filter(|&mv| position.after(mv).is_ok());
            Some(Mistake { position, played: legal(played)?, better: legal(better)? })
        })
    }

    pub fn add(&mut self, Attempt { second, id, result, rating, themes }: &Attempt) {
        let letter = RESULTS[*result as usize].1;
        let place = next_place(&self.tries, *second);
        let time = if place == *second { String::new() } else { format!(",{second}") };
        let line = format!("{place},{id},{letter},{rating},{themes}{time}");
        self.tries = union(&self.tries, &line, usize::MAX);
    }

    /// The id of each reviewed game, the latest first, with the ids of its causes between spaces.
    /// A game that was reviewed again, after an undo, comes more than once.
    pub fn causes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.causes.rsplit(';').filter_map(|line| line.split_once(',')?.1.split_once(','))
    }

    pub fn add_causes(&mut self, game: &str, causes: &str, second: u64) {
        if self.causes().find(|&(id, _)| id == game) != Some((game, causes)) {
            // Two reviews may end within one second.
            let line = format!(
                "{},{game},{causes}",
                next_place(&self.causes, second.saturating_sub(1)).max(second)
            );
            self.causes = union(&self.causes, &line, MOST_REVIEWS);
        }
    }

    /// One for each position.
    pub fn add_mistake(&mut self, Mistake { position, played, better }: &Mistake, second: u64) {
        let board = format!("{},{position}", position.variant());
        if !self.mistakes.contains(&board) {
            let line = format!("{},{board},{played},{better}", next_place(&self.mistakes, second));
            self.mistakes = union(&self.mistakes, &line, MOST_MISTAKES);
        }
    }
}

fn fields(line: &str) -> Vec<&str> {
    line.split(',').collect()
}

/// The time with which a new line comes last.
fn next_place(lines: &str, second: u64) -> u64 {
    let latest = lines.rsplit(';').find_map(|line| line.split(',').next()?.parse::<u64>().ok());
    latest.filter(|&latest| latest > second).map_or(second, |latest| latest.saturating_add(1))
}

/// The latest lines of both, in order.
fn union(ours: &str, theirs: &str, most: usize) -> String {
    let lines = ours.split(';').chain(theirs.split(';')).filter(|line| !line.is_empty());
    let mut lines: Vec<_> = lines.collect();
    // A shorter number is an earlier time.
    sort::by_key(&mut lines, |line| (line.find(','), line));
    lines.dedup();
    lines[lines.len().saturating_sub(most)..].join(";")
}

impl Entry for Attempts {}

impl Singleton for Attempts {
    const KEY: &str = "longhouse.puzzles";

    fn absorb(&mut self, theirs: &Self) {
        self.tries = union(&self.tries, &theirs.tries, usize::MAX);
        self.mistakes = union(&self.mistakes, &theirs.mistakes, MOST_MISTAKES);
        self.causes = union(&self.causes, &theirs.causes, MOST_REVIEWS);
    }
}
