//! From the library to a backup, and back.

use super::{
    Library,
    write::{Batch, Deleted, keys_and_texts},
};
use crate::saved::{backup::Backup, game::SavedGame, id::GameId, store::StoreError};

/// A restore that adds no more characters than a few games' moves counts as play, and may use the
/// reserve.
const SMALL: isize = 2_000;

/// What came of restoring a backup.
pub(crate) struct Restored {
    /// How many of its games added something.
    pub games: usize,
    /// How many were left out because they have been deleted here.
    pub deleted: usize,
    /// How many games went two ways, and are now here twice.
    pub forks: usize,
    /// If not, the store is blocked, and it all lasts until the page is closed.
    pub is_saved: bool,
}

impl Library {
    /// Everything that can be read, whether or not the store has taken it. Deletions stay behind.
    pub fn backup(&mut self) -> Backup {
        self.read_all();
        let games = self.listed().into_iter().filter(|game| game.is_whole());
        Backup {
            settings: Some(self.settings.entry.clone()),
            lessons: Some(self.lessons_done.entry.clone()),
            puzzles: Some(self.attempts.entry.clone()).filter(|entry| !entry.value.is_empty()),
            games: games.map(|game| SavedGame { is_deleted: false, ..game.clone() }).collect(),
            newer_games: 0,
            has_newer_preferences: false,
        }
    }

    /// Merges in all of a backup, or nothing if the store lacks the room.
    pub fn restore(&mut self, backup: &Backup, deleted: Deleted) -> Option<Restored> {
        self.read_all();
        let mut batch = Batch::new();
        for id in self.unsaved_ids() {
            let unsaved = self.batch_for(&id);
            batch.extend(unsaved);
        }
        let (mut changed, mut left_out) = (Vec::new(), 0);
        for game in &backup.games {
            let merged = self.merge_into(&mut batch, game.clone(), deleted);
            left_out += usize::from(merged.was_left_out);
            changed.push(merged.changed);
        }
        let leftovers = self.take_leftover_copies(&mut batch);
        let games =
            changed.iter().filter(|ids| ids.iter().any(|id| batch.contains_key(id))).count();
        let is_new_fork =
            |game: &&SavedGame| game.forked_from.is_some() && self.game(&game.id).is_none();
        let forks = batch.values().filter(is_new_fork).count().saturating_sub(leftovers.len());

        // The copies may be thrown away, so they must not be the only ones to hear of a change.
        self.refresh_preferences();
        let (mut settings, mut lessons_done) = (self.settings.clone(), self.lessons_done.clone());
        let mut texts = keys_and_texts(&batch);
        if let Some(restored) = &backup.settings {
            settings.update(&mut self.store, |entry| {
                entry.value = restored.value;
                entry.unknown.fill_from(&restored.unknown);
            });
            texts.extend(settings.key_and_text(&self.store));
        }
        texts.extend(lessons_done.merge(&mut self.store, backup.lessons.as_ref()));
        let mut attempts = self.attempts.clone();
        texts.extend(attempts.merge(&mut self.store, backup.puzzles.as_ref()));

        self.revision += 1;
        let result = self.write_restored(&texts);
        match result {
            Ok(()) => {
                self.unsaved.clear();
                self.note_written(batch);
            }
            Err(StoreError::Blocked) => batch.into_values().for_each(|game| self.put(game)),
            Err(StoreError::Full) => return None,
        }
        leftovers.iter().for_each(|id| self.remove(id));
        (self.settings, self.lessons_done, self.attempts) = (settings, lessons_done, attempts);
        Some(Restored { games, deleted: left_out, forks, is_saved: result.is_ok() })
    }

    /// The reserve is spared, except in a browser with no games: a backup of a store that was full
    /// to the last character has to fit there.
    fn write_restored(&mut self, texts: &[(String, String)]) -> Result<(), StoreError> {
        let is_empty = self.listed().is_empty();
        self.hold_reserve();
        if !is_empty && self.store.growth(texts) > SMALL {
            return if self.is_low_on_room() {
                Err(StoreError::Full)
            } else {
                self.store.write(texts)
            };
        }
        let mut result = self.store.write(texts);
        if result == Err(StoreError::Full) && self.release_reserve() {
            result = self.store.write(texts);
        }
        if result == Err(StoreError::Full) && is_empty {
            let blanks: Vec<_> = self.games().filter(|game| game.is_blank()).cloned().collect();
            blanks.iter().for_each(|game| self.remove(&game.id));
            result = self.store.write(texts);
            blanks.into_iter().filter(|_| result.is_err()).for_each(|game| self.put(game));
        }
        result
    }

    /// Takes from the batch the forks' copies whose lines live on under another id, and names those
    /// of them that the store holds.
    fn take_leftover_copies(&self, batch: &mut Batch) -> Vec<GameId> {
        let unchanged = self.stored.values().filter(|game| !batch.contains_key(&game.id));
        let all: Vec<_> = unchanged.chain(batch.values()).collect();
        let copies = all.iter().filter(|game| game.forked_from.is_some() && game.has_moves());
        let leftovers = copies.filter(|copy| all.iter().any(|game| game.makes_redundant(copy)));
        let mut leftovers: Vec<_> = leftovers.map(|copy| copy.id.clone()).collect();
        leftovers.retain(|id| {
            batch.remove(id);
            self.stored.get(id).is_some_and(SavedGame::has_moves)
        });
        leftovers
    }
}
