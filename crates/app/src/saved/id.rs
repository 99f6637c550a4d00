//! The name of a game.

use std::{fmt, hash::Hasher};

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

/// The name of a stored game: up to 64 letters, digits, hyphens and underscores.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    const LONGEST: usize = 64;

    /// The id with this text, if it is one.
    pub fn parse(text: &str) -> Option<Self> {
        let is_plain =
            text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        (is_plain && (1..=Self::LONGEST).contains(&text.len())).then(|| Self(text.to_owned()))
    }

    pub(crate) fn from_bits(bits: u64) -> Self {
        Self(format!("{bits:016x}"))
    }

    /// It depends on `parts` alone, in any release.
    pub(crate) fn derived(parts: &[&str]) -> Self {
        let mut hasher = FnvHasher::default();
        parts.iter().for_each(|part| hasher.write(part.as_bytes()));
        Self::from_bits(hasher.finish())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a game id")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
