//! Clocks, in OpenTafl's whole seconds.

use std::fmt;

use super::{
    scan::{after_digits, before},
    tags::Tags,
};
use crate::{Family, Side};

pub(super) const CONTROL: &str = "time-control";
pub(super) const REMAINING: &str = "time-remaining";

/// The time that one side is given, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub start: u32,
    /// Added with each move.
    pub increment: u32,
}

/// A record's clocks. The pairs are by [`Side::index`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clocks {
    pub control: [Allowance; 2],
    /// When the record was made, if it says.
    pub remaining: Option<[u32; 2]>,
    /// What each move's player had left after it, as far as the record says.
    pub after_moves: Vec<Option<u32>>,
}

impl Clocks {
    /// `None` if the tags give no time control, or one with overtime, which we do not have.
    pub(super) fn of(tags: &Tags, family: Family) -> Option<Self> {
        let allowance = |text| {
            let (clock, rest) = WrittenClock::parse(text)?;
            let is_ours = rest.is_empty() && clock.seconds > 0 && !clock.has_overtime;
            is_ours.then_some(Allowance { start: clock.seconds, increment: clock.increment })
        };
        let first = allowance(tags.value(CONTROL)?)?;
        let second = tags.value(handicap_tag(family)).map_or(Some(first), allowance)?;
        let remaining = tags.value(REMAINING).and_then(|text| {
            let seconds = |text: &str| Some(WrittenClock::parse(text.trim())?.0.seconds);
            let (first, second) = text.split_once(',')?;
            Some([seconds(first)?, seconds(second)?])
        });
        Some(Self { control: [first, second], remaining, after_moves: Vec::new() })
    }

    /// The names of the tags that it was read from.
    pub(super) fn tags_read(&self, family: Family) -> Vec<&'static str> {
        [CONTROL, handicap_tag(family)]
            .into_iter()
            .chain(self.remaining.map(|_| REMAINING))
            .collect()
    }

    pub(super) fn tags(&self, family: Family) -> [(&'static str, Option<String>); 3] {
        let [first, second] = self.control;
        let remaining = self.remaining.map(|[first, second]| format!("{first} 0/0, {second} 0/0"));
        [
            (CONTROL, Some(first.to_string())),
            (handicap_tag(family), (second != first).then(|| second.to_string())),
            (REMAINING, remaining),
        ]
    }

    /// Takes the clock that begins a comment on the move at this index, if one does.
    pub(super) fn note(&mut self, index: usize, comment: &str) {
        if let Some((clock, _)) = WrittenClock::in_comment(comment.trim_start()) {
            self.after_moves.resize(self.after_moves.len().max(index + 1), None);
            self.after_moves[index] = Some(clock.seconds);
        }
    }

    /// What begins the comment on the move at this index, which `side` made.
    pub(super) fn after_move(&self, index: usize, side: Side) -> Option<Allowance> {
        Some(Allowance { start: (*self.after_moves.get(index)?)?, ..self.control[side.index()] })
    }
}

/// OpenTafl has one time control for both, so the second side's has a tag of ours if it differs.
fn handicap_tag(family: Family) -> &'static str {
    match family {
        Family::Tafl => "defenders-time-control",
        Family::RuinLink => "black-time-control",
    }
}

/// As OpenTafl writes it, with no overtime.
impl fmt::Display for Allowance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} 0/0 {}i", self.start, self.increment)
    }
}

/// The main time, then perhaps the length and number of overtimes, and an increment: `3600 30/3 3i`.
pub(super) struct WrittenClock {
    seconds: u32,
    has_overtime: bool,
    increment: u32,
}

impl WrittenClock {
    /// The clock at the start of `text`, and the text after it.
    fn parse(text: &str) -> Option<(Self, &str)> {
        let (seconds, rest) = number(text)?;
        let (has_overtime, rest) = overtime(rest).unwrap_or((false, rest));
        let (increment, rest) = increment(rest).unwrap_or((0, rest));
        Some((Self { seconds, has_overtime, increment }, rest))
    }

    /// The same where a bare number is only a word.
    pub fn in_comment(text: &str) -> Option<(Self, &str)> {
        Self::parse(text).filter(|&(_, rest)| Some(rest) != after_digits(text))
    }
}

fn overtime(text: &str) -> Option<(bool, &str)> {
    let (length, rest) = number(text.strip_prefix(' ')?)?;
    let (count, rest) = number(rest.strip_prefix('/')?)?;
    Some((length > 0 && count > 0, rest))
}

fn increment(text: &str) -> Option<(u32, &str)> {
    let (seconds, rest) = number(text.strip_prefix(' ')?)?;
    Some((seconds, rest.strip_prefix('i')?))
}

fn number(text: &str) -> Option<(u32, &str)> {
    let rest = after_digits(text)?;
    Some((before(text, rest).parse().ok()?, rest))
}
