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
    /// How many unreadable entries it has had to step past.
    displaced: u32,
    is_unsaved: bool,
}

impl<T: Singleton> Slot<T> {
    /// Catches up with the store. What cannot be read stays, and the entry takes the next key.
    pub fn refresh(&mut self, vault: &mut Vault) {
        self.displaced = 0;
        let mut stored = vault.read(&self.key(), Stored::<T>::from_json);
        while vault.is_unreadable(&self.key()) {
            self.displaced += 1;
            stored = vault.read(&self.key(), Stored::from_json);
        }
        match stored {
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

    pub fn flush(&mut self, vault: &mut Vault) -> Result<(), StoreError> {
        if self.is_unsaved {
            self.refresh(vault);
            vault.write(&[self.key_and_text()])?;
            self.is_unsaved = false;
        }
        Ok(())
    }

    /// Moves back to its own key, once that is free again.
    pub fn reclaim_key(&mut self, vault: &mut Vault) {
        let is_free = self.displaced > 0 && !vault.has_changed(T::KEY);
        if is_free && vault.write(&[(T::KEY.to_owned(), self.entry.to_json())]).is_ok() {
            vault.remove(&self.key());
            self.displaced = 0;
        }
    }

    pub fn key_and_text(&self) -> (String, String) {
        (self.key(), self.entry.to_json())
    }

    fn key(&self) -> String {
        match self.displaced {
            0 => T::KEY.to_owned(),
            displaced => format!("{}.{}", T::KEY, displaced + 1),
        }
    }
}
