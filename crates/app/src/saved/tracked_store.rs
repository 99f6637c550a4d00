//! The platform's store, with what it takes to share it with other tabs and to leave damage alone.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use super::{
    entry::Unreadable,
    store::{Store, StoreError},
};

/// What can be worked out again. It gives way to any other write.
const CACHE_KEY: &str = "longhouse.cache";

/// Remembers what it has seen under each key, and which keys it could not read.
pub(super) struct TrackedStore {
    store: Box<dyn Store>,
    /// A hash of what each key held when it was last read or written here.
    seen: HashMap<String, u64>,
    unreadable: HashMap<String, Unreadable>,
}

impl TrackedStore {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, seen: HashMap::new(), unreadable: HashMap::new() }
    }

    /// The keys in the store, and those that were.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.retain(|key| !self.seen.contains_key(key));
        keys.extend(self.seen.keys().cloned());
        keys
    }

    pub fn has_key_starting(&self, prefix: &str) -> bool {
        self.store.keys().iter().any(|key| key.starts_with(prefix))
    }

    /// Whether a [`read`](Self::read) would bring news.
    pub fn has_changed(&self, key: &str) -> bool {
        self.seen.get(key).is_none_or(|&seen| seen != hash(self.store.get(key).as_deref()))
    }

    pub fn read<T>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let text = self.store.get(key);
        self.note(key, text.as_deref());
        parse(&text?).map_err(|cause| self.unreadable.insert(key.to_owned(), cause)).ok()
    }

    /// Writes all of the texts, or leaves the store as it was.
    pub fn write(&mut self, texts: &[(String, String)]) -> Result<(), StoreError> {
        let changes = texts.iter().map(|(key, text)| (key, text, self.store.get(key)));
        // New keys first: if the page closes halfway, nothing has been replaced before its time.
        let (mut changes, replacements): (Vec<_>, Vec<_>) =
            changes.partition(|(.., old)| old.is_none());
        changes.extend(replacements);
        for (done, (key, text, _)) in changes.iter().enumerate() {
            if let Err(error) = self.set(key, text) {
                for (key, _, old) in changes[..done].iter().rev() {
                    match old {
                        // It has just fitted, and there is nothing else to try if it does not.
                        Some(old) => self.store.set(key, old).unwrap_or_default(),
                        None => self.store.remove(key),
                    }
                }
                return Err(error);
            }
        }
        texts.iter().for_each(|(key, text)| self.note(key, Some(text)));
        Ok(())
    }

    /// How many more bytes the store would hold with these texts.
    pub fn growth(&self, texts: &[(String, String)]) -> isize {
        let growth = |(key, text): &(String, String)| match self.store.get(key) {
            Some(old) => text.len().cast_signed() - old.len().cast_signed(),
            None => (key.len() + text.len()).cast_signed(),
        };
        texts.iter().map(growth).sum()
    }

    pub fn contains(&self, key: &str) -> bool {
        self.store.get(key).is_some()
    }

    /// Takes up so many characters under a key. A JSON string, as all entries are JSON.
    pub fn fill(&mut self, key: &str, characters: usize) -> Result<(), StoreError> {
        if self.store.get(key).is_some_and(|text| text.len() == characters) {
            return Ok(());
        }
        self.set(key, &format!("\"{}\"", "-".repeat(characters - 2)))
    }

    pub fn remove(&mut self, key: &str) {
        self.store.remove(key);
        self.note(key, None);
    }

    pub fn is_unreadable(&self, key: &str) -> bool {
        self.unreadable.contains_key(key)
    }

    pub fn count_unreadable(&self, cause: Unreadable) -> usize {
        self.unreadable.values().filter(|&&other| other == cause).count()
    }

    /// Spares an entry that another tab has replaced since it was found unreadable.
    pub fn discard_unreadable(&mut self) {
        let keys: Vec<_> =
            self.unreadable.keys().filter(|key| !self.has_changed(key)).cloned().collect();
        keys.iter().for_each(|key| self.remove(key));
    }

    pub fn cache(&self) -> Option<String> {
        self.store.get(CACHE_KEY)
    }

    /// If it does not fit, the earlier one stays.
    pub fn set_cache(&mut self, text: &str) {
        self.store.set(CACHE_KEY, text).ok();
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        match self.store.set(key, text) {
            Err(StoreError::Full) if self.contains(CACHE_KEY) => {
                self.store.remove(CACHE_KEY);
                self.store.set(key, text)
            }
            result => result,
        }
    }

    fn note(&mut self, key: &str, text: Option<&str>) {
        self.seen.insert(key.to_owned(), hash(text));
        self.unreadable.remove(key);
    }
}

fn hash(text: Option<&str>) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(text)
}
