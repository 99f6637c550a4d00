//! Stored JSON: its version, its migration, and what to make of it when it cannot be read.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::unknown::UnknownFields;
use crate::json::from_value;

/// Why stored text cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

/// Makes an entry of one version readable as the next.
pub(super) type Migration = fn(&mut Value);

/// The migration to a version that only added fields: their defaults say all that there is to say.
pub(super) const ONLY_ADDS_FIELDS: Migration = |_| {};

/// A kind of JSON object with a `version` of its own.
pub(super) trait Entry: Serialize + DeserializeOwned {
    /// From version 1 to 2, then from 2 to 3, and so on. The last leads to the newest version.
    const MIGRATIONS: &[Migration] = &[];
    /// The only version that is written.
    const VERSION: u32 = Self::MIGRATIONS.len() as u32 + 1;

    /// Whether its fields agree with each other.
    fn is_sound(&self) -> bool {
        true
    }

    /// Whether JSON that did not parse names a game, a level or the like that came later.
    fn has_unknown_name(_json: &Value) -> bool {
        false
    }
}

/// Whether there is a word or a number at `pointer`, but none that means a `T`.
pub(super) fn is_unknown<T: DeserializeOwned>(json: &Value, pointer: &str) -> bool {
    let name = json.pointer(pointer).filter(|name| name.is_string() || name.is_number());
    name.is_some_and(|name| from_value::<T>(name).is_none())
}

/// An entry, with whatever else its JSON held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stored<T> {
    pub value: T,
    pub unknown: UnknownFields,
}

impl<T: Entry> Stored<T> {
    pub fn from_json(text: &str) -> Result<Self, Unreadable> {
        let mut json: Value = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
        let version = json["version"].as_u64().and_then(|version| version.checked_sub(1));
        let done = usize::try_from(version.ok_or(Unreadable::Damaged)?).unwrap_or(usize::MAX);
        for migrate in T::MIGRATIONS.get(done..).ok_or(Unreadable::Newer)? {
            migrate(&mut json);
        }
        json["version"] = T::VERSION.into();
        match from_value::<T>(&json) {
            Some(value) if value.is_sound() => {
                Ok(Self { unknown: unknown_fields(text, &json, &to_text(&value)), value })
            }
            _ if T::has_unknown_name(&json) => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn to_json(&self) -> String {
        to_json(&self.value, &self.unknown)
    }
}

pub(super) fn to_json(entry: &impl Entry, unknown: &UnknownFields) -> String {
    with_unknown_fields(to_text(entry), unknown)
}

fn unknown_fields(text: &str, json: &Value, rewritten: &str) -> UnknownFields {
    if rewritten == text {
        return UnknownFields::default();
    }
    UnknownFields::between(json, &to_value(rewritten))
}

fn with_unknown_fields(text: String, unknown: &UnknownFields) -> String {
    if unknown.is_empty() {
        return text;
    }
    let mut json = to_value(&text);
    unknown.insert_into(&mut json);
    to_text(&json)
}

fn to_text(entry: &impl Serialize) -> String {
    serde_json::to_string(entry).expect("entries are plain data")
}

/// By way of text, as `serde_json::to_value` would put a second writer of every entry in the page.
fn to_value(written: &str) -> Value {
    serde_json::from_str(written).expect("entries are JSON")
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::json;

    use super::*;

    /// Version 1 had `minutes`, version 2 `seconds`, and version 3 added `is_running`.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Timer {
        version: u32,
        seconds: u64,
        #[serde(default)]
        is_running: bool,
    }

    impl Entry for Timer {
        const MIGRATIONS: &[Migration] = &[
            |json| {
                let minutes = json.as_object_mut().unwrap().remove("minutes").unwrap();
                json["seconds"] = json!(60 * minutes.as_u64().unwrap());
            },
            ONLY_ADDS_FIELDS,
        ];
    }

    fn resaved(json: &Value) -> Result<Value, Unreadable> {
        Stored::<Timer>::from_json(&json.to_string()).map(|timer| timer.to_json().parse().unwrap())
    }

    #[test]
    fn an_entry_goes_through_the_migrations_after_its_version() {
        let migrated = json!({"version": 3, "seconds": 120, "is_running": false, "bell": "on"});
        assert_eq!(
            resaved(&json!({"version": 1, "minutes": 2, "bell": "on"})),
            Ok(migrated.clone())
        );
        assert_eq!(resaved(&migrated), Ok(migrated));
    }

    #[test]
    fn only_a_higher_version_is_newer() {
        assert_eq!(resaved(&json!({"version": 4, "seconds": 1})), Err(Unreadable::Newer));
        for damaged in
            [json!({"version": 3}), json!({"version": 0}), json!({"seconds": 1}), json!([3])]
        {
            assert_eq!(resaved(&damaged), Err(Unreadable::Damaged), "{damaged}");
        }
    }
}
