//! Writing: changes wait until a flush, and for as long after it as the store will not take them.

use std::collections::BTreeMap;

use super::{Library, Unsaved, game_key};
use crate::saved::{
    attempts::Attempts,
    game::SavedGame,
    id::GameId,
    preferences::{Recent, Settings},
    store::StoreError,
};

/// Games to be written together or not at all.
pub(super) type Batch = BTreeMap<GameId, SavedGame>;

impl Library {
    pub fn set_settings(&mut self, settings: Settings) {
        self.settings.update(&mut self.store, |entry| entry.value = settings);
        self.revision += 1;
    }

    pub fn update_recent(&mut self, change: impl FnOnce(&mut Recent)) {
        self.recent.update(&mut self.store, |entry| change(&mut entry.value));
        self.revision += 1;
    }

    pub fn finish_lesson(&mut self, lesson: &str) {
        self.progress.update(&mut self.store, |entry| entry.value.add(lesson));
        self.revision += 1;
    }

    pub fn update_attempts(&mut self, change: impl FnOnce(&mut Attempts)) {
        self.attempts.update(&mut self.store, |entry| change(&mut entry.value));
        self.revision += 1;
    }

    /// Replaces a game by a later state of it.
    pub fn put(&mut self, game: SavedGame) {
        let has_rival = self.unsaved.get(&game.id).is_some_and(|unsaved| unsaved.has_rival);
        self.unsaved.insert(game.id.clone(), Unsaved { game, has_rival });
        self.revision += 1;
    }

    /// Erases a game as this tab knows it. A rival version, which it has not shown, stays.
    pub fn delete(&mut self, id: &GameId) {
        if !self.unsaved.remove(id).is_some_and(|unsaved| unsaved.has_rival) {
            self.store.remove(&game_key(id));
            self.stored.remove(id);
        }
        self.revision += 1;
    }

    pub fn discard_unreadable(&mut self) {
        self.store.discard_unreadable();
        self.settings.reclaim_key(&mut self.store);
        self.recent.reclaim_key(&mut self.store);
        self.progress.reclaim_key(&mut self.store);
        self.attempts.reclaim_key(&mut self.store);
        self.revision += 1;
    }

    /// Writes out all changes, making room if need be. The game `in_use` keeps its moves.
    pub fn flush(&mut self, in_use: &GameId) {
        let mut games = self.flush_games();
        if games == Err(StoreError::Full) {
            games = self.make_room(in_use);
        }
        let preferences = [
            self.settings.flush(&mut self.store),
            self.recent.flush(&mut self.store),
            self.progress.flush(&mut self.store),
            self.attempts.flush(&mut self.store),
        ];
        (self.trouble, self.has_unsaved_preferences) =
            (games.err(), preferences.iter().any(Result::is_err));
    }

    pub(super) fn flush_games(&mut self) -> Result<(), StoreError> {
        let mut result = Ok(());
        for id in self.unsaved_ids() {
            let batch = self.batch_for(&id);
            match self.store.write(&keys_and_texts(&batch)) {
                Ok(()) => {
                    self.unsaved.remove(&id);
                    self.note_written(batch);
                }
                Err(StoreError::Blocked) => return Err(StoreError::Blocked),
                // A shorter one may still fit.
                Err(StoreError::Full) => result = Err(StoreError::Full),
            }
        }
        result
    }

    pub(super) fn unsaved_ids(&self) -> Vec<GameId> {
        self.unsaved.keys().cloned().collect()
    }

    /// What has to be written for an unsaved game to be safe, as the store is now.
    pub(super) fn batch_for(&mut self, id: &GameId) -> Batch {
        self.refresh(id);
        let (Unsaved { game, has_rival }, mut batch) = (self.unsaved[id].clone(), Batch::new());
        if has_rival || self.is_unreadable(id) {
            self.merge_into(&mut batch, game);
        } else {
            batch.insert(id.clone(), game);
        }
        batch
    }

    /// Adds to `batch` what it takes for the store to hold `game` as well as all that it holds now.
    pub(super) fn merge_into(&mut self, batch: &mut Batch, game: SavedGame) {
        let mut homeless = Some(game);
        while let Some(game) = homeless.take() {
            self.refresh(&game.id);
            match batch.get(&game.id).or(self.stored.get(&game.id)) {
                Some(here) => {
                    let (kept, branch) = here.merge(&game);
                    homeless = branch;
                    if kept != *here {
                        batch.insert(game.id, kept);
                    }
                }
                None if self.is_unreadable(&game.id) => {
                    homeless = Some(SavedGame { id: game.branch_id(), ..game });
                }
                None => drop(batch.insert(game.id.clone(), game)),
            }
        }
    }

    pub(super) fn note_written(&mut self, batch: Batch) {
        for (id, game) in batch {
            if let Some(unsaved) = self.unsaved.get_mut(&id) {
                unsaved.has_rival = true;
            }
            self.stored.insert(id, game);
        }
        self.revision += 1;
    }
}

pub(super) fn keys_and_texts(batch: &Batch) -> Vec<(String, String)> {
    batch.values().map(|game| (game_key(&game.id), game.to_json())).collect()
}
