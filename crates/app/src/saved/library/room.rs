//! Room in the store. A reserve is held back for play, and nothing is ever erased to make more.

use super::{
    Library,
    write::{Batch, keys_and_texts},
};
use crate::saved::store::StoreError;

/// Browsers do not tell how much room is left, so the reserve is filler under a key of its own.
pub(super) const RESERVE_KEY: &str = "longhouse.reserve";
/// In characters: a fiftieth of what browsers allow, and over a hundred games.
pub(super) const RESERVE: usize = 100_000;
/// How many entries are rewritten before a write is tried again.
const COMPACTION_BATCH: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reserve {
    Unchecked,
    Held,
    /// The store has less room left than that.
    InUse,
}

impl Library {
    pub fn is_low_on_room(&self) -> bool {
        self.reserve == Reserve::InUse
    }

    /// Whether so many characters would fit beside the reserve. A blocked store refuses nothing,
    /// since play then goes on in memory.
    pub fn has_room_for(&mut self, characters: usize) -> bool {
        let fits = self.store.fill(RESERVE_KEY, RESERVE + characters) != Err(StoreError::Full);
        self.reserve = Reserve::Unchecked;
        self.hold_reserve();
        fits
    }

    pub(super) fn hold_reserve(&mut self) {
        if self.reserve != Reserve::Held {
            self.reserve = match self.store.fill(RESERVE_KEY, RESERVE) {
                Ok(()) => Reserve::Held,
                Err(StoreError::Full) => Reserve::InUse,
                Err(StoreError::Blocked) => Reserve::Unchecked,
            };
        }
    }

    /// Frees some room without losing anything, and tells whether there was any to free.
    pub(super) fn make_room(&mut self) -> bool {
        self.release_reserve() || self.compact_some()
    }

    pub(super) fn release_reserve(&mut self) -> bool {
        self.reserve = Reserve::InUse;
        let was_held = self.store.contains(RESERVE_KEY);
        self.store.remove(RESERVE_KEY);
        was_held
    }

    /// An entry of an earlier version is shorter in the current one. That keeps a store playable
    /// which was filled before there was a reserve.
    fn compact_some(&mut self) -> bool {
        self.read_all();
        let mut ids = self
            .uncompacted
            .take()
            .unwrap_or_else(|| self.listed().into_iter().map(|game| game.id.clone()).collect());
        let oldest = ids.split_off(ids.len().saturating_sub(COMPACTION_BATCH));
        self.uncompacted = Some(ids);
        for id in &oldest {
            self.refresh(id);
            if let Some(game) = self.stored.get(id) {
                let texts = keys_and_texts(&Batch::from([(id.clone(), game.clone())]));
                if self.store.growth(&texts) < 0 {
                    // If it fails, the entry stays as it was.
                    self.store.write(&texts).ok();
                }
            }
        }
        !oldest.is_empty()
    }
}
