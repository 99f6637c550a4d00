//! Tags: `[name:value]`.

use super::{
    clocks::Clocks,
    contents::Details,
    game_names::GameName,
    limits::{MAX_NAME, MAX_NAMED_FAULTS},
    messages::{Notice, RecordError},
    token::{Kind, Token},
};
use crate::{Family, Side};

/// The tags that change the game, and so count wherever they stand.
const DECISIVE: [&str; 7] = ["rules", "game", "position", "fen", "result", "winner", "termination"];

/// The others that are read, and PGN's that only repeat what the record shows.
const DESCRIPTIVE: [&str; 5] = ["variant", "date", "start-comment", "setup", "plycount"];

/// What PGN puts in a tag that it requires, and has nothing for.
const PGN_BLANKS: [&str; 2] = ["?", "-"];

#[derive(Clone, Copy)]
pub(super) struct Tag<'a> {
    pub line: usize,
    name: &'a str,
    pub value: &'a str,
    is_quoted: bool,
}

impl<'a> Tag<'a> {
    /// Reads `name:value`, or chess's `Name "value"`. A bare position counts as a tag too.
    fn of(token: &Token<'a>) -> Option<Self> {
        if matches!(token.kind, Kind::Position) {
            return Some(Self {
                line: token.line,
                name: "position",
                value: token.text,
                is_quoted: false,
            });
        }
        let text = token.text.trim();
        let (name, value) = text.split_once([':', '"'])?;
        let is_quoted = text.as_bytes()[name.len()] == b'"';
        let value = if is_quoted { value.strip_suffix('"')? } else { value };
        let (name, value) = (name.trim(), value.trim());
        let is_name = name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
        let is_tag = matches!(token.kind, Kind::Bracket) && is_name && !name.is_empty();
        is_tag.then_some(Self { line: token.line, name, value, is_quoted })
    }

    fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Its value on one line, without PGN's escapes.
    fn text(&self) -> String {
        let text = self.value.replace('\n', " ");
        if self.is_quoted { text.replace("\\\"", "\"").replace("\\\\", "\\") } else { text }
    }

    fn is_too_long(&self) -> bool {
        self.text().chars().count() > MAX_NAME
    }

    fn short_text(self) -> String {
        self.text().chars().take(MAX_NAME).collect::<String>().trim_end().to_owned()
    }
}

#[derive(Clone, Default)]
pub(super) struct Tags<'a>(Vec<Tag<'a>>);

impl<'a> Tags<'a> {
    /// Keeps the token if it is a tag.
    pub fn take(&mut self, token: &Token<'a>) -> bool {
        Tag::of(token).map(|tag| self.0.push(tag)).is_some()
    }

    /// Among the moves, brackets hold comments, and `[Result: a lost king]` is one.
    pub fn take_late(&mut self, token: &Token<'a>) -> bool {
        let is_decisive = |tag: Tag| DECISIVE.iter().any(|name| tag.is(name));
        matches!(token.kind, Kind::Bracket)
            && Tag::of(token).is_some_and(is_decisive)
            && !token.text.contains(": ")
            && !token.text.contains('|')
            && self.take(token)
    }

    pub fn check_one_game(&self) -> Result<(), RecordError> {
        let second = |name| self.0.iter().filter(|tag| tag.is(name)).nth(1);
        match ["rules", "game", "position", "fen"].into_iter().find_map(second) {
            Some(tag) => Err(RecordError::SeveralGames { line: tag.line }),
            None => Ok(()),
        }
    }

    fn get(&self, name: &str) -> Option<Tag<'a>> {
        self.0.iter().copied().find(|tag| tag.is(name) && !tag.value.is_empty())
    }

    pub fn value(&self, name: &str) -> Option<&'a str> {
        self.get(name).map(|tag| tag.value)
    }

    /// OpenTafl's description of the rules. A `rules` tag may also hold a mere name.
    pub fn rules_string(&self) -> Option<Tag<'a>> {
        self.get("rules").filter(|tag| tag.value.contains(':'))
    }

    /// The tag that names the game. `[Game "3"]` yields to a `variant` tag.
    pub fn game_name(&self) -> Option<Tag<'a>> {
        let tags = ["rules", "game", "variant"].into_iter().filter_map(|name| self.get(name));
        let is_ours = |tag: &Tag| GameName::new(tag.value).is_known();
        tags.clone().find(is_ours).or_else(|| tags.clone().next_back())
    }

    pub fn position(&self) -> Option<Tag<'a>> {
        self.get("position").or_else(|| self.get("fen"))
    }

    pub fn describe_a_game(&self) -> bool {
        self.game_name().or_else(|| self.position()).is_some()
    }

    fn player(&self, family: Family, side: Side) -> Option<Tag<'a>> {
        let tag = self.get(side.name(family)).or_else(|| self.get(colour(family, side)));
        tag.filter(|tag| !(tag.is_quoted && PGN_BLANKS.contains(&tag.value)))
    }

    /// The names and the date, with a notice of whatever the tags say besides those and the `clocks`.
    pub fn details(&self, family: Family, clocks: Option<&Clocks>) -> (Details, Vec<Notice>) {
        let players = Side::BOTH.map(|side| self.player(family, side));
        let date = self.get("date");
        let too_long = players.into_iter().chain([date]).flatten().find(Tag::is_too_long);
        let shortened = too_long.map(|tag| Notice::Shortened { line: tag.line });
        let details = Details {
            players: players.map(|tag| tag.map(Tag::short_text)),
            date: date.map(Tag::short_text),
        };
        let mut read: Vec<_> = players.iter().flatten().map(|player| player.name).collect();
        read.extend(DECISIVE.into_iter().chain(DESCRIPTIVE));
        read.extend(clocks.into_iter().flat_map(|clocks| clocks.tags_read(family)));
        (details, shortened.into_iter().chain(self.unused(&read)).collect())
    }

    fn unused(&self, read: &[&str]) -> Option<Notice> {
        let is_read = |tag: &Tag| read.iter().any(|name| tag.is(name));

        let says_something = |tag: &Tag| tag.value.contains(char::is_alphanumeric);
        let mut unused = self.0.iter().filter(|tag| says_something(tag) && !is_read(tag));
        let named = unused.by_ref().take(MAX_NAMED_FAULTS).map(|tag| format!("{:.20}", tag.name));
        let names = named.collect::<Vec<_>>().join(", ");
        match unused.count() {
            _ if names.is_empty() => None,
            0 => Some(Notice::UnusedTags { names }),
            more => Some(Notice::UnusedTags { names: format!("{names} and {more} more") }),
        }
    }
}

/// In tafl the attackers are Black.
pub(super) fn colour(family: Family, side: Side) -> &'static str {
    if family == Family::Tafl { !side } else { side }.name(Family::RuinLink)
}
