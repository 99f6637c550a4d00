//! Reads a record: its format, its tokens and sections, and then its game.

use super::{
    attempt,
    contents::Record,
    guess,
    limits::MAX_BYTES,
    messages::{Notice, ParseError, RecordError},
    sections::Sections,
    tokenizer,
};
use crate::Variant;

/// How files in other formats begin, in lower case.
const OTHER_FORMATS: [(&str, &str); 6] = [
    ("{\\rtf", "RTF"),
    ("%pdf", "PDF"),
    ("<!doctype", "HTML"),
    ("<html", "HTML"),
    ("<?xml", "XML"),
    ("(;", "SGF"),
];

impl Record {
    /// Reads a record and replays it. `assumed` serves one that names no game known here.
    pub fn parse(text: &str, assumed: Option<Variant>) -> Result<Self, ParseError> {
        check_format(text)?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = text.replace(|c: char| c.is_control() && c != '\n', " ");
        // A decoder leaves this mark in place of bytes that are not UTF-8.
        let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        let Some(line) = text.lines().position(is_garbled).map(|index| index + 1) else {
            return parse_lines(&text, assumed);
        };
        match parse_lines(&text, assumed) {
            Ok(mut record) => {
                record.notify(Notice::NotUtf8 { line });
                Ok(record)
            }
            Err(error) if error.cause == RecordError::NoMoves || is_garbled(&error.to_string()) => {
                Err(RecordError::NotUtf8 { line }.into())
            }
            Err(error) => Err(error),
        }
    }
}

fn check_format(text: &str) -> Result<(), RecordError> {
    if text.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    if text.contains('\0') {
        return Err(RecordError::NotText);
    }
    let text = text.trim_start_matches('\u{feff}').trim();
    let begins = |head: &str| text.get(..head.len()).is_some_and(|s| s.eq_ignore_ascii_case(head));
    match OTHER_FORMATS.into_iter().find(|(head, _)| begins(head)) {
        Some((_, format)) => Err(RecordError::OtherFormat { format }),
        None if is_json(text) => Err(RecordError::OtherFormat { format: "JSON" }),
        None => Ok(()),
    }
}

/// A record too may begin with a bracket, but not with a bracket and a key or a list of strings.
fn is_json(text: &str) -> bool {
    let inside = text.trim_start_matches(|c: char| c.is_whitespace() || "[{".contains(c));
    let after_string = inside.strip_prefix('"').and_then(|string| string.split_once('"'));
    text.starts_with(['[', '{'])
        && text.ends_with([']', '}'])
        && after_string.is_some_and(|(_, rest)| rest.trim_start().starts_with([':', ',']))
}

fn parse_lines(text: &str, assumed: Option<Variant>) -> Result<Record, ParseError> {
    let sections = Sections::of(tokenizer::tokens(text)?)?;
    let guesses = guess::all(&sections, assumed).map_err(ParseError::from);
    match guesses.and_then(|guesses| attempt::best(&sections, &guesses)) {
        Ok(mut record) => {
            let has_other_rules = |it: &Notice| matches!(it, Notice::OtherRules { .. });
            if attempt::disagrees(&record) || record.notices.iter().any(has_other_rules) {
                let read_as = record.game.variant();
                let others = games_of_size(read_as.size()).filter(|&game| game != read_as);
                if let [game] = games_that_fit(&sections, others)[..] {
                    record.notify(Notice::FitsBetter { game });
                }
            }
            Ok(record)
        }
        Err(error) if error.cause.depends_on_game() => {
            let size = guess::size(&sections).or(error.read_as.map(Variant::size));
            let fits = games_that_fit(&sections, size.into_iter().flat_map(games_of_size));
            Err(ParseError { fits, ..error })
        }
        Err(error) => Err(error),
    }
}

fn games_of_size(size: u8) -> impl Iterator<Item = Variant> {
    Variant::ALL.into_iter().filter(move |game| game.size() == size)
}

/// Those as which, if they were chosen, the record would be read without a doubt.
fn games_that_fit(sections: &Sections, games: impl Iterator<Item = Variant>) -> Vec<Variant> {
    let fits = |&game: &Variant| {
        let guesses = guess::all(sections, Some(game)).unwrap_or_default();
        // Where the tags rule a game out, there is nothing to replay.
        guesses.iter().any(|guess| guess.variant == game)
            && attempt::best(sections, &guesses).is_ok_and(|record| {
                record.game.variant() == game
                    && !attempt::disagrees(&record)
                    && !record.notices.contains(&Notice::SecondSideFirst)
            })
    };
    games.filter(fits).collect()
}
