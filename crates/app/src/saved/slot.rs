//! An entry of which there is only one, such as the settings.

use super::{
    entry::{Entry, Stored},
    store::StoreError,
    vault::Vault,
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
    pub fn refresh(&mut self, vault: &mut Vault) {
        let mut own = vault.read(T::KEY, Stored::<T>::from_json);
        let spare = vault.read(&Self::spare_key(), Stored::<T>::from_json);
        self.is_displaced = vault.is_unreadable(T::KEY) || (own.is_none() && spare.is_some());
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

    /// Changes the entry as the store has it, since another tab may have changed it too.
    pub fn update(&mut self, vault: &mut Vault, change: impl FnOnce(&mut Stored<T>)) {
        self.refresh(vault);
        change(&mut self.entry);
        self.is_unsaved = true;
    }

    /// Takes in a backup's entry, and tells what to write.
    pub fn merge(
        &mut self,
        vault: &mut Vault,
        restored: Option<&Stored<T>>,
    ) -> Option<(String, String)> {
        let restored = restored?;
        self.update(vault, |entry| {
            entry.value.absorb(&restored.value);
            entry.unknown.fill_from(&restored.unknown);
        });
        self.key_and_text(vault)
    }

    pub fn flush(&mut self, vault: &mut Vault) -> Result<(), StoreError> {
        if self.is_unsaved {
            self.refresh(vault);
            vault.write(self.key_and_text(vault).as_slice())?;
            self.is_unsaved = false;
        }
        Ok(())
    }

    /// Moves back to its own key, once that is free again.
    pub fn reclaim_key(&mut self, vault: &mut Vault) {
        self.refresh(vault);
        if self.is_displaced && !vault.is_unreadable(T::KEY) {
            // First, so that a full store has the room.
            vault.remove(&Self::spare_key());
            self.is_unsaved = true;
        }
    }

    /// What to write, unless even the spare key holds what cannot be read.
    pub fn key_and_text(&self, vault: &Vault) -> Option<(String, String)> {
        let key = if self.is_displaced { Self::spare_key() } else { T::KEY.to_owned() };
        (!vault.is_unreadable(&key)).then(|| (key, self.entry.to_json()))
    }

    fn spare_key() -> String {
        format!("{}.2", T::KEY)
    }
}
