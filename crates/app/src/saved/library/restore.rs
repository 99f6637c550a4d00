//! From the library to a backup, and back.

use super::{
    Library,
    write::{Batch, keys_and_texts},
};
use crate::saved::{
    backup::Backup,
    game::{SavedGame, sort_by_time},
    id::GameId,
    store::StoreError,
};

/// What came of restoring a backup.
pub(crate) struct Restored {
    /// How many of its games added something.
    pub games: usize,
    pub has_settings: bool,
    /// If not, the store is blocked, and it all lasts until the page is closed.
    pub is_saved: bool,
}

impl Library {
    /// Everything that can be read, whether or not the store has taken it.
    pub fn backup(&mut self) -> Backup {
        self.read_all();
        let games = self.listed().into_iter().filter(|game| game.is_whole()).cloned().collect();
        Backup {
            settings: Some(self.settings.entry.clone()),
            lessons: Some(self.progress.entry.clone()),
            puzzles: Some(self.attempts.entry.clone()).filter(|entry| !entry.value.is_empty()),
            games,
            newer_games: 0,
            has_newer_preferences: false,
        }
    }

    /// The finished games of a backup that are not here with their moves, oldest first.
    pub fn spare_move_lists(&mut self, backup: &Backup) -> Vec<GameId> {
        let mut games: Vec<_> = backup.games.iter().collect();
        games.retain(|game| {
            game.can_do_without_moves()
                && !self.read_game(&game.id).is_some_and(SavedGame::has_moves)
        });
        sort_by_time(&mut games, SavedGame::updated);
        games.into_iter().map(|game| game.id.clone()).collect()
    }

    /// Whether this is an early state of a game that has since been finished, and lost its moves.
    fn has_outlived(&mut self, game: &SavedGame) -> bool {
        let is_later = |here: &SavedGame| !here.has_moves() && here.updated >= game.updated;
        game.ending.is_none() && self.read_game(&game.id).is_some_and(is_later)
    }

    /// Merges in all of a backup, or nothing if the store lacks the room. It makes none: that would
    /// trade the player's own moves for those of a file that they still have.
    pub fn restore(&mut self, backup: &Backup) -> Option<Restored> {
        let (mut batch, mut games) = (Batch::new(), 0);
        for id in self.unsaved_ids() {
            let unsaved = self.batch_for(&id);
            batch.extend(unsaved);
        }
        for game in &backup.games {
            if self.has_outlived(game) {
                continue;
            }
            let state = |batch: &Batch| (batch.len(), batch.get(&game.id).cloned());
            let before = state(&batch);
            self.merge_into(&mut batch, game.clone());
            games += usize::from(state(&batch) != before);
        }

        let (mut settings, mut progress) = (self.settings.clone(), self.progress.clone());
        let mut texts = keys_and_texts(&batch);
        if let Some(restored) = &backup.settings {
            settings.update(&mut self.store, |entry| {
                entry.value = restored.value;
                entry.unknown.fill_from(&restored.unknown);
            });
            texts.extend(settings.key_and_text(&self.store));
        }
        texts.extend(progress.merge(&mut self.store, backup.lessons.as_ref()));
        let mut attempts = self.attempts.clone();
        texts.extend(attempts.merge(&mut self.store, backup.puzzles.as_ref()));

        let result = self.store.write(&texts);
        match result {
            Ok(()) => {
                self.unsaved.clear();
                self.note_written(batch);
            }
            Err(StoreError::Blocked) => batch.into_values().for_each(|game| self.put(game)),
            Err(StoreError::Full) => return None,
        }
        (self.settings, self.progress, self.attempts) = (settings, progress, attempts);
        self.revision += 1;
        Some(Restored { games, has_settings: backup.settings.is_some(), is_saved: result.is_ok() })
    }
}
