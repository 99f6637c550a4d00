//! A result in words: `black won`, `Winner: the defenders`, `White lost on time`, `1-0`.

use super::{contents::ForfeitCause, move_text::DASHES, tags::colour};
use crate::{Family, Side};

const WINNING: [&str; 5] = ["won", "wins", "win", "winner", "victory"];
const LOSING: [&str; 4] = ["lost", "loses", "forfeits", "forfeited"];
const RESIGNING: [&str; 4] = ["resigned", "resigns", "resign", "resignation"];
const DRAWING: [&str; 4] = ["draw", "drawn", "1/2-1/2", "½-½"];
const UNFINISHED: [&str; 2] = ["ongoing", "unfinished"];
const AGREEING: [&str; 3] = ["agreed", "agreement", "mutual"];
/// By the side that they make the winner in chess and RuinLink.
const SCORES: [&str; 2] = ["1-0", "0-1"];
const TIMEOUT: &str = "timeout";
const TIMEOUT_PHRASES: [&str; 6] =
    ["ran out of time", "out of time", "on time", "timed out", "time out", "time forfeit"];
const FILLERS: [&str; 9] = ["the", "a", "has", "have", "is", "by", "for", "game", "over"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Win(Side),
    Draw,
    Unfinished,
}

/// A stretch of text that may state a result.
pub(super) struct ResultWords {
    family: Family,
    /// In lower case, without fillers, and with one word for a loss on time.
    words: Vec<String>,
}

impl ResultWords {
    pub fn new(family: Family, text: &str) -> Self {
        let text = text.to_lowercase().replace(DASHES, "-");
        let words: Vec<&str> = text.split_whitespace().flat_map(split_at_punctuation).collect();
        let text = TIMEOUT_PHRASES.iter().fold(format!(" {} ", words.join(" ")), |text, phrase| {
            text.replace(&format!(" {phrase} "), &format!(" {TIMEOUT} "))
        });
        let words = text.split_whitespace().filter(|word| !FILLERS.contains(word));
        Self { family, words: words.map(str::to_owned).collect() }
    }

    /// The result, if the words leave no doubt of it.
    pub fn verdict(&self) -> Option<Verdict> {
        let winner = (0..self.words.len()).find_map(|index| self.winner_named_at(index));
        (winner.map(Verdict::Win))
            .or_else(|| self.says(&DRAWING).then_some(Verdict::Draw))
            .or_else(|| self.says(&UNFINISHED).then_some(Verdict::Unfinished))
    }

    /// The winner, where a result is expected: a side's bare name, or a score in RuinLink.
    /// Tafl players disagree on whose win `1-0` is.
    pub fn bare_winner(&self) -> Option<Side> {
        let named = self.words.last().and_then(|word| self.side(word));
        let scores = |side: &Side| self.says(&[SCORES[side.index()]]);
        let by_score = Side::BOTH.into_iter().find(scores);
        (named.filter(|_| self.is_only_a_result()))
            .or(by_score.filter(|_| self.family == Family::RuinLink))
    }

    /// Whether a side's name stands beside counts, as in a table's row: `Black,9` or `3,9,Black`.
    pub fn winner_in_row(&self) -> Option<Side> {
        match &self.words[..] {
            [name, count, ..] if is_number(count) && !is_number(name) => self.side(name),
            [first, second, name] if is_number(first) && is_number(second) => self.side(name),
            _ => None,
        }
        .filter(|_| self.is_only_a_result())
    }

    /// Whether it begins by giving up, as `resigned` does in place of a move.
    pub fn gives_up(&self) -> bool {
        self.words.iter().find(|word| !is_number(word)).is_some_and(|word| is_losing(word))
    }

    pub fn forfeit(&self) -> Option<ForfeitCause> {
        if self.says(&[TIMEOUT]) || self.words == ["time"] {
            Some(ForfeitCause::Time)
        } else {
            self.says(&RESIGNING).then_some(ForfeitCause::Resignation)
        }
    }

    /// Whether it says that somebody won or gave up.
    pub fn tells_of_an_ending(&self) -> bool {
        self.says(&["won", "wins", "winner", "resigned", "resigns"]) || self.says(&SCORES)
    }

    /// Whether every word is about the result, unlike those of `Black wins a piece`.
    pub fn is_only_a_result(&self) -> bool {
        let known = [&WINNING[..], &DRAWING, &UNFINISHED, &SCORES, &AGREEING, &["result"]].concat();
        self.words.iter().all(|word| {
            known.contains(&&**word)
                || is_losing(word)
                || is_number(word)
                || self.side(word).is_some()
        })
    }

    fn winner_named_at(&self, index: usize) -> Option<Side> {
        let side = self.side(&self.words[index])?;
        let word = |index: usize| self.words.get(index).map_or("", String::as_str);
        let (before, after) = (index.checked_sub(1).map_or("", word), word(index + 1));
        // `Result,Black,White` is the head of a table.
        let is_announced =
            (WINNING.contains(&before) || before == "result") && self.side(after).is_none();
        let is_cause_of_win =
            WINNING.contains(&before) && ["resignation", TIMEOUT].contains(&after);
        if is_losing(after) && !is_cause_of_win {
            return Some(!side);
        }
        (WINNING.contains(&after) || is_announced).then_some(side)
    }

    fn side(&self, word: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| {
            let name = side.name(self.family);
            [name, name.trim_end_matches('s'), colour(self.family, side)].contains(&word)
        })
    }

    fn says(&self, any: &[&str]) -> bool {
        self.words.iter().any(|word| any.contains(&word.as_str()))
    }
}

/// Scores stay whole, and `defender_wins` is two words.
fn split_at_punctuation(word: &str) -> Vec<&str> {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    if SCORES.contains(&word) || DRAWING.contains(&word) {
        return vec![word];
    }
    word.split(|c: char| !c.is_alphanumeric()).collect()
}

fn is_losing(word: &str) -> bool {
    LOSING.contains(&word) || RESIGNING.contains(&word) || word == TIMEOUT
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
