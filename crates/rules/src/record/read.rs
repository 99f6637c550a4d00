//! Reads a record, step by step: tokens, sections, the start, the moves, the result.

use super::{
    clocks::Clocks,
    comments,
    contents::Record,
    limits::MAX_BYTES,
    messages::{Notice, ParseError, RecordError},
    replay, result,
    sections::Sections,
    start::Start,
    tokenizer,
};
use crate::{Game, Variant};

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
    let mut sections = Sections::of(tokenizer::tokens(text)?)?;
    let start = Start::of(&sections, assumed)?;
    let variant = start.position.variant();
    sections.join_moves(variant.family())?;

    let mut record = Record::new(Game::from_position(start.position));
    record.clocks = Clocks::of(&sections.tags, variant.family());
    let (details, about_tags) = sections.tags.details(variant.family(), record.clocks.as_ref());
    record.details = details;
    record.notices = start.notices.into_iter().chain(about_tags).collect();
    let start_comment = sections.tags.value("start-comment").unwrap_or_default();
    record.add_comment(0, &comments::unescape(start_comment));

    let has_other_rules = start.is_named && start.suspicion.is_some();
    let replayed = replay::replay(&mut record, &sections, has_other_rules);
    let disagrees = match &replayed {
        Ok(()) => has_other_rules && record.notices.iter().any(replay::is_disagreement),
        Err(cause) => {
            matches!(cause, RecordError::Illegal { .. } | RecordError::FalseCapture { .. })
        }
    };
    if let Some(refusal) = start.suspicion.filter(|_| disagrees) {
        return Err(refusal.into());
    }
    let read_as = (!start.is_named).then_some(variant);
    (replayed.and_then(|()| result::read_result(&mut record, &sections)))
        .map_err(|cause| ParseError { cause, read_as })?;
    Ok(record)
}
