//! Tags: `[name:value]`.

use super::{
    contents::Details,
    game_names::GameName,
    messages::RecordError,
    tokenizer::{Kind, Token},
};
use crate::{Family, Side};

/// The tags that change the game, and so count wherever they stand.
const DECISIVE: [&str; 7] = ["rules", "game", "position", "fen", "result", "winner", "termination"];

#[derive(Clone, Copy)]
pub(super) struct Tag<'a> {
    pub line: usize,
    name: &'a str,
    pub value: &'a str,
}

impl<'a> Tag<'a> {
    /// Reads `name:value`, or chess's `Name "value"`. A bare position counts as a tag too.
    fn of(token: &Token<'a>) -> Option<Self> {
        if matches!(token.kind, Kind::Position) {
            return Some(Self { line: token.line, name: "position", value: token.text });
        }
        let (name, value) = match token.text.trim().split_once([':', '"'])? {
            (name, value) if token.text.trim().as_bytes()[name.len()] == b'"' => {
                (name, value.strip_suffix('"')?)
            }
            pair => pair,
        };
        let (name, value) = (name.trim(), value.trim());
        let is_name = name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
        (matches!(token.kind, Kind::Bracket) && is_name).then_some(Self {
            line: token.line,
            name,
            value,
        })
    }

    fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

#[derive(Default)]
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
        let is_ours = |tag: &Tag| GameName::new(tag.value).exact().is_some();
        tags.clone().find(is_ours).or_else(|| tags.clone().next_back())
    }

    pub fn position(&self) -> Option<Tag<'a>> {
        self.get("position").or_else(|| self.get("fen"))
    }

    pub fn describe_a_game(&self) -> bool {
        self.game_name().or_else(|| self.position()).is_some()
    }

    pub fn details(&self, family: Family) -> Details {
        let player =
            |side: Side| self.value(side.name(family)).or_else(|| self.value(colour(family, side)));
        Details {
            players: Side::BOTH.map(|side| player(side).map(str::to_owned)),
            date: self.value("date").map(str::to_owned),
        }
    }
}

/// In tafl the attackers are Black.
pub(super) fn colour(family: Family, side: Side) -> &'static str {
    if family == Family::Tafl { !side } else { side }.name(Family::RuinLink)
}
