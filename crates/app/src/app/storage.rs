//! Backups being restored, games being deleted, and what the browser says of its storage.

use super::App;
use crate::{
    interface::notice::Notice,
    saved::{Backup, Deleted},
    wording,
};

/// A backup that the last answer has offered to do something with.
pub(super) struct PendingRestore {
    backup: Backup,
    deleted: Deleted,
}

impl App {
    /// Everything that can be read, whether or not the store has taken it.
    pub fn backup(&mut self) -> Backup {
        self.notices.withdraw(&Notice::StorageAtRisk);
        self.profile.library.backup()
    }

    /// Whether closing the page would lose something.
    pub fn has_unsaved_work(&self) -> bool {
        self.profile.library.has_unsaved_work()
    }

    /// How many games [`Event::DeleteOldest`](crate::Event::DeleteOldest) can take.
    pub fn count_old_games(&self) -> usize {
        self.profile.old_games().len()
    }

    pub(super) fn restore(&mut self, text: &str) {
        if let Some(backup) = self.read_backup(text) {
            self.carry_out(PendingRestore { backup, deleted: Deleted::StaysDeleted });
        }
    }

    /// Restoring replaces the settings, which is more than the player asked of Import.
    pub(super) fn offer_to_restore(&mut self, text: &str) {
        if let Some(backup) = self.read_backup(text) {
            self.answer(wording::storage::offer(&backup));
            self.pending_restore = Some(PendingRestore { backup, deleted: Deleted::StaysDeleted });
        }
    }

    pub(super) fn is_offered(&self, deleted: Deleted) -> bool {
        self.pending_restore.as_ref().is_some_and(|offer| offer.deleted == deleted)
    }

    pub(super) fn accept_offer(&mut self) {
        self.pending_restore.take().into_iter().for_each(|offer| self.carry_out(offer));
    }

    fn read_backup(&mut self, text: &str) -> Option<Backup> {
        Backup::parse(text).map_err(|error| self.answer(wording::storage::refused(error))).ok()
    }

    fn carry_out(&mut self, PendingRestore { backup, deleted }: PendingRestore) {
        let Some(restored) = self.with_profile(|profile| profile.restore(&backup, deleted)) else {
            return self.answer(wording::storage::no_room("all of the backup"));
        };
        self.scenes.follow_store(&mut self.profile);
        self.answer(wording::storage::restored(&backup, &restored));
        self.pending_restore = (restored.deleted > 0)
            .then_some(PendingRestore { backup, deleted: Deleted::ComesBack });
    }

    pub(super) fn delete_oldest(&mut self, count: usize, with_results: bool) {
        let count = self.profile.delete_oldest(count, with_results);
        self.answer(wording::storage::deleted(count, with_results));
    }

    /// The warning is rare, so it is not spent until Home can show it.
    pub(super) fn warn_of_eviction(&mut self) {
        if self.scenes.top().is_none() && self.profile.take_storage_warning() {
            self.notices.post(Notice::StorageAtRisk);
        }
    }
}
