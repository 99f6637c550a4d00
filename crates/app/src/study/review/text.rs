//! Lines and explanations as text, for the worker and the store. Derived formats would cost the
//! page several kilobytes, most of them to print a line's chance, which a review never reads.

use std::{fmt::Write, str::FromStr};

use longhouse_engine::{Line, Proof};
use serde::{Deserialize, Deserializer, Serializer, de::Error};

use super::Explanation;

pub(crate) trait Text: Sized {
    fn to_text(&self) -> String;
    fn from_text(text: &str) -> Option<Self>;
}

/// With [`deserialize`], for `#[serde(with = "text")]`.
pub(crate) fn serialize<S: Serializer>(
    value: &impl Text,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&value.to_text())
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: Text>(
    deserializer: D,
) -> Result<T, D::Error> {
    T::from_text(&String::deserialize(deserializer)?).ok_or(Error::custom("damaged text"))
}

pub(super) fn words(items: &[impl std::fmt::Display]) -> String {
    items.iter().fold(String::new(), |mut text, item| {
        write!(text, "{item} ").ok();
        text
    })
}

pub(super) fn from_words<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split_terminator(' ').map(|word| word.parse().ok()).collect()
}

/// All of a line that its text holds.
pub(super) fn without_chance(line: &Line) -> Line {
    Line { odds: line.odds, ..Line::new(line.moves.clone(), line.proof) }
}

/// `-120,,d2e2 c4c5 `: the odds, the proof and the moves.
impl Text for Line {
    fn to_text(&self) -> String {
        let proof = match self.proof {
            None => String::new(),
            Some(Proof::Win(plies)) => format!("w{plies}"),
            Some(Proof::Loss(plies)) => format!("l{plies}"),
            Some(Proof::Draw) => "d".to_owned(),
        };
        format!("{},{proof},{}", self.odds, words(&self.moves))
    }

    fn from_text(text: &str) -> Option<Self> {
        let (odds, rest) = text.split_once(',')?;
        let (proof, moves) = rest.split_once(',')?;
        let proof = match proof.split_at_checked(1) {
            None => None,
            Some(("w", plies)) => Some(Proof::Win(plies.parse().ok()?)),
            Some(("l", plies)) => Some(Proof::Loss(plies.parse().ok()?)),
            Some(_) => Some(Proof::Draw),
        };
        Some(Self { odds: odds.parse().ok()?, ..Self::new(from_words(moves)?, proof) })
    }
}

impl Text for Explanation {
    fn to_text(&self) -> String {
        let Self { cause, phrase, squares, played, better } = self;
        format!("{}|{phrase}|{}|{}|{}", cause.id(), words(squares), words(played), words(better))
    }

    fn from_text(text: &str) -> Option<Self> {
        let mut fields = text.split('|');
        Some(Self {
            cause: fields.next()?.try_into().ok()?,
            phrase: fields.next()?.to_owned(),
            squares: from_words(fields.next()?)?,
            played: from_words(fields.next()?)?,
            better: from_words(fields.next()?)?,
        })
    }
}
