//! Versioned JSON in a store that may be blocked, full, damaged or shared with other tabs.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use thiserror::Error;

use crate::Notice;

/// Text under keys, as `localStorage` keeps it.
pub trait Store {
    /// Every key, ours or not.
    fn keys(&self) -> Vec<String>;
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Replaces the text under a key, wholly or not at all.
    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError>;
    /// Erases a key.
    fn remove(&mut self, key: &str);
}

/// Why a [`Store`] took no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum StoreError {
    #[error("this browser blocks storage")]
    Blocked,
    #[error("this browser’s storage is full")]
    Full,
}

/// The format version that this release writes, and so far the only one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub(crate) struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        1
    }
}

impl TryFrom<u32> for Version {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        if number == u32::from(Self) { Ok(Self) } else { Err("unknown format version") }
    }
}

/// Why stored text cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

/// Something stored as JSON with a `version`.
pub(crate) trait Entry: Serialize + DeserializeOwned {
    /// Whether its fields agree with each other.
    fn is_sound(&self) -> bool {
        true
    }

    fn from_json(text: &str) -> Result<Self, Unreadable> {
        serde_json::from_str(text).ok().filter(Self::is_sound).ok_or_else(|| diagnose(text))
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("entries are plain data")
    }
}

/// An entry of which there is one.
pub(crate) trait Single: Entry + Default {
    const KEY: &str;
}

fn diagnose(text: &str) -> Unreadable {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Header { version }) if version > Version.into() => Unreadable::Newer,
        _ => Unreadable::Damaged,
    }
}

/// Never overwrites what it could not read, and keeps trying to write what did not fit.
pub(crate) struct Vault {
    store: Box<dyn Store>,
    /// Keys and their texts, the latest last.
    unsaved: Vec<(String, String)>,
    unreadable: Vec<(String, Unreadable)>,
}

impl Vault {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, unsaved: Vec::new(), unreadable: Vec::new() }
    }

    pub fn keys(&self) -> Vec<String> {
        self.store.keys()
    }

    /// What the store holds under a key, which lags behind while the key [is unsaved](Self::is_unsaved).
    pub fn read<T: Entry>(&mut self, key: &str) -> Option<T> {
        self.unreadable.retain(|(other, _)| other != key);
        T::from_json(&self.store.get(key)?).map_err(|cause| self.set_aside(key, cause)).ok()
    }

    pub fn set_aside(&mut self, key: &str, cause: Unreadable) {
        self.unreadable.push((key.to_owned(), cause));
    }

    /// Queues a text for the next [`flush`](Self::flush).
    pub fn write(&mut self, key: &str, text: String) {
        self.forget_unsaved(key);
        if !self.is_unreadable(key) {
            self.unsaved.push((key.to_owned(), text));
        }
    }

    /// Replaces a stored text at once, ahead of the queue.
    pub fn shorten(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        self.store.set(key, text)
    }

    /// The fewest bytes that would let in one more of the texts queued under this prefix.
    pub fn least_room_needed(&self, prefix: &str) -> Option<usize> {
        let growth = |(key, text): &(String, String)| match self.store.get(key) {
            Some(old) => text.len().saturating_sub(old.len()),
            None => key.len() + text.len(),
        };
        self.unsaved.iter().filter(|(key, _)| key.starts_with(prefix)).map(growth).min()
    }

    pub fn flush(&mut self) -> Result<(), StoreError> {
        let mut result = Ok(());
        self.unsaved.retain(|(key, text)| {
            self.store.set(key, text).map_err(|error| result = Err(error)).is_err()
        });
        result
    }

    pub fn remove(&mut self, key: &str) {
        self.forget_unsaved(key);
        self.store.remove(key);
    }

    pub fn forget_unsaved(&mut self, key: &str) {
        self.unsaved.retain(|(other, _)| other != key);
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.iter().any(|(other, _)| other == key)
    }

    pub fn is_unreadable(&self, key: &str) -> bool {
        self.unreadable.iter().any(|(other, _)| other == key)
    }

    pub fn discard_unreadable(&mut self) {
        for (key, _) in self.unreadable.drain(..) {
            self.store.remove(&key);
        }
    }

    pub fn unreadable_notice(&self) -> Option<Notice> {
        let newer = self.unreadable.iter().filter(|(_, cause)| *cause == Unreadable::Newer).count();
        let damaged = self.unreadable.len() - newer;
        (damaged + newer > 0).then_some(Notice::Unreadable { damaged, newer })
    }
}
