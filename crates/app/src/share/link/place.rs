//! Links to a puzzle or a lesson. The page's buttons use them too, and so does a reload.

use std::fmt;

use longhouse_rules::Family;

use super::fields::Fields;
use crate::learn::puzzles::{Course, Rule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Lesson {
        id: String,
        step: usize,
    },
    /// `step` counts the plies of its solution that have been played.
    Puzzle {
        which: Which,
        course: Course,
        step: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    Next,
    Today,
    Id(String),
}

impl Place {
    pub fn next_puzzle(course: Course) -> Self {
        Self::Puzzle { which: Which::Next, course, step: 0 }
    }

    /// `None` for a link to a game. `family` is the one to assume.
    pub fn parse(fragment: &str, family: Family) -> Option<Self> {
        let fields = Fields::of(fragment).ok()?;
        let word = |name| {
            let value = fields.get(name).ok().flatten()?;
            Some(value.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).to_ascii_lowercase())
        };
        // The first release ignores these fields in a link to a game.
        if word("game").is_some() {
            return None;
        }
        let step = word("step").and_then(|step| step.parse().ok()).unwrap_or(0);
        if let Some(id) = word("lesson") {
            return Some(Self::Lesson { id, step });
        }
        let which = match word("puzzle")? {
            id if id == "next" => Which::Next,
            id if id == "today" => Which::Today,
            id => Which::Id(id),
        };
        let taught = word("taught").and_then(|name| Rule::named(&name));
        let preferred = word("prefer").and_then(|id| id.parse().ok());
        let course = match (word("of").and_then(|name| Course::named(&name)), taught, preferred) {
            (Some(Course::Theme(theme)), Some(rule), _) => Course::Taught(theme, rule),
            (Some(Course::Theme(theme)), _, Some(game)) => Course::ThemeIn(theme, game),
            (course, ..) => course.unwrap_or(Course::Family(family)),
        };
        Some(Self::Puzzle { which, course, step })
    }
}

impl Course {
    /// The shortest link to its next puzzle, as the page's buttons have it.
    pub fn link(self) -> String {
        "puzzle=next&of=".to_owned() + self.name()
    }
}

/// The fragment, with its `#`.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lesson { id, step } => write!(f, "#lesson={id}&step={step}"),
            Self::Puzzle { which, course, step } => {
                let which = match which {
                    Which::Next => "next",
                    Which::Today => "today",
                    Which::Id(id) => id,
                };
                write!(f, "#puzzle={which}&of={}&step={step}", course.name())?;
                match course {
                    Course::Taught(_, rule) => write!(f, "&taught={}", rule.id()),
                    Course::ThemeIn(_, game) => write!(f, "&prefer={}", game.id()),
                    _ => Ok(()),
                }
            }
        }
    }
}
