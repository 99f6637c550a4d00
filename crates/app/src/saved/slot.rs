//! An entry of which there is only one, such as the settings.

use super::{
    entry::{Entry, Stored},
    store::StoreError,
    tracked_store::TrackedStore,
};

pub(super) trait Singleton: Entry + Default + PartialEq + Clone {
    const KEY: &str;

    /// Takes in what another tab stored while this one's change was waiting for room.
    fn absorb(&mut self, _theirs: &Self) {}
}

#[derive(Clone, Default)]
pub(super) struct Slot<T> {
    pub entry: Stored<T>,
    /// Whether it lives under its spare key, because its own held what could not be read.
    is_displaced: bool,
    is_unsaved: bool,
}

impl<T: Singleton> Slot<T> {
    /// Catches up with the store.
    pub fn refresh(&mut self, store: &mut TrackedStore) {
        let mut own = store.read(T::KEY, Stored::<T>::from_json);
        let spare = store.read(&Self::spare_key(), Stored::<T>::from_json);
        self.is_displaced = store.is_unreadable(T::KEY) || (own.is_none() && spare.is_some());
        if let Some((own, spare)) = own.as_mut().zip(spare.as_ref()) {
            own.value.absorb(&spare.value);
        }
        match own.or(spare) {
            Some(stored) if self.is_unsaved => {
                self.entry.value.absorb(&stored.value);
                self.entry.unknown.fill_from(&stored.unknown);
            }
            Some(stored) => self.entry = stored,
            None => {}
        }
    }

    fn refresh_if_changed(&mut self, store: &mut TrackedStore) {
        if store.has_changed(T::KEY) || store.has_changed(&Self::spare_key()) {
            self.refresh(store);
        }
    }

    /// Changes the entry as the store has it, since another tab may have changed it too.
    pub fn update(&mut self, store: &mut TrackedStore, change: impl FnOnce(&mut Stored<T>)) {
        self.refresh_if_changed(store);
        change(&mut self.entry);
        self.is_unsaved = true;
    }

    /// Takes in a backup's entry, and tells what to write.
    pub fn merge(
        &mut self,
        store: &mut TrackedStore,
        restored: Option<&Stored<T>>,
    ) -> Option<(String, String)> {
        let restored = restored?;
        self.refresh(store);
        let before = self.entry.clone();
        self.entry.value.absorb(&restored.value);
        self.entry.unknown.fill_from(&restored.unknown);
        self.is_unsaved |= self.entry != before;
        self.key_and_text(store).filter(|_| self.is_unsaved)
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub fn flush(&mut self, store: &mut TrackedStore) -> Result<(), StoreError> {
        if self.is_unsaved {
            self.refresh_if_changed(store);
            store.write(self.key_and_text(store).as_slice())?;
            self.is_unsaved = false;
        }
        Ok(())
    }

    /// Moves back to its own key, once that is free again.
    pub fn reclaim_key(&mut self, store: &mut TrackedStore) {
        self.refresh(store);
        if self.is_displaced && !store.is_unreadable(T::KEY) {
            // First, so that a full store has the room.
            store.remove(&Self::spare_key());
            (self.is_displaced, self.is_unsaved) = (false, true);
        }
    }

    /// What to write, unless even the spare key holds what cannot be read.
    pub fn key_and_text(&self, store: &TrackedStore) -> Option<(String, String)> {
        let key = if self.is_displaced { Self::spare_key() } else { T::KEY.to_owned() };
        (!store.is_unreadable(&key)).then(|| (key, self.entry.to_json()))
    }

    fn spare_key() -> String {
        format!("{}.2", T::KEY)
    }
}
