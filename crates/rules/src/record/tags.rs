//! Tags, `[name:value]`, and the game and start that they describe.

use super::{
    Details, RecordError, opentafl,
    scan::{Kind, Token},
    written::DASHES,
};
use crate::{Family, Position, PositionError, Side, Variant};

/// The tags that change the game, and so count wherever they stand.
const DECISIVE: [&str; 4] = ["rules", "game", "position", "result"];

#[derive(Clone, Copy)]
pub(super) struct Tag<'a> {
    pub line: usize,
    name: &'a str,
    pub value: &'a str,
}

impl<'a> Tag<'a> {
    /// Reads `name:value`, or chess's `Name "value"`.
    fn of(token: &Token<'a>) -> Option<Self> {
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
        Tag::of(token).is_some_and(is_decisive) && !token.text.contains(": ") && self.take(token)
    }

    pub fn check_one_game(&self) -> Result<(), RecordError> {
        let second = |name| self.0.iter().filter(|tag| tag.is(name)).nth(1);
        match second("rules").or_else(|| second("game")) {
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

    pub fn name_the_game(&self) -> bool {
        ["rules", "game", "variant", "position"].iter().any(|name| self.get(name).is_some())
    }

    /// The position from which the record's moves are played.
    pub fn start(&self, assumed: Option<Variant>) -> Result<Position, RecordError> {
        let usual = match (self.get("rules"), self.get("game").or_else(|| self.get("variant"))) {
            (Some(rules), _) if rules.value.contains(':') => opentafl::start(rules)?,
            (Some(name), _) | (None, Some(name)) => Position::start(variant_named(name)?),
            (None, None) => Position::start(assumed.ok_or(RecordError::Unnamed)?),
        };
        let Some(Tag { line, value, .. }) = self.get("position").or_else(|| self.get("fen")) else {
            return Ok(usual);
        };
        // OpenTafl's positions leave the side to move to its rules.
        match Position::parse(usual.variant(), value) {
            Err(PositionError::SideToMove) if !value.contains(char::is_whitespace) => {
                opentafl::position(usual.variant(), value, usual.side_to_move())
            }
            other => other,
        }
        .map_err(|cause| RecordError::Start { line, cause })
    }

    pub fn details(&self, family: Family) -> Details {
        let player =
            |side: Side| self.value(side.name(family)).or_else(|| self.value(colour(family, side)));
        Details {
            players: Side::BOTH.map(|side| player(side).map(str::to_owned)),
            date: self.value("date").map(str::to_owned),
            resigned: None,
        }
    }
}

/// In tafl the attackers are Black.
pub(super) fn colour(family: Family, side: Side) -> &'static str {
    if family == Family::Tafl { !side } else { side }.name(Family::RuinLink)
}

/// The game with this id or title, such as `flip-8`, `RuinLink Flip 8×8` or `Brandub`.
fn variant_named(Tag { line, value, .. }: Tag) -> Result<Variant, RecordError> {
    if let Some((name, difference)) = opentafl::other_variant(value) {
        let difference = format!("in {name}, {difference}");
        return Err(RecordError::OtherVariant { line, difference });
    }
    let lower = value.to_ascii_lowercase().replace('×', "x");
    let words: Vec<&str> = (lower.split(|c: char| c.is_whitespace() || DASHES.contains(&c)))
        .filter(|word| !["", "ruinlink", "hnefatafl", "tafl"].contains(word))
        .collect();
    let name = words.concat();
    let is_named = |variant: &Variant| {
        let (id, size) = (variant.id().replace('-', ""), variant.size());
        let is_tafl = variant.family() == Family::Tafl;
        name == id
            || name
                == format!("{id}{}x{size}", if is_tafl { size.to_string() } else { String::new() })
            || (name == "brandub" && *variant == Variant::Brandubh)
    };
    (Variant::ALL.into_iter().find(is_named))
        .ok_or_else(|| RecordError::UnknownGame { line, name: value.to_owned() })
}
