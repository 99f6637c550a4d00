//! Writing: changes wait until a flush, and for as long after it as the store will not take them.

use std::collections::HashMap;

use super::{Library, Unsaved, game_key, room::RESERVE};
use crate::game::clock::Millis;
use crate::saved::{
    attempts::Attempts,
    game::SavedGame,
    id::GameId,
    preferences::{Recent, Settings},
    store::StoreError,
};
use crate::sort;

/// Games to be written together or not at all.
pub(super) type Batch = HashMap<GameId, SavedGame>;

/// What a merge does with a game that has been deleted here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deleted {
    StaysDeleted,
    ComesBack,
}

#[derive(Default)]
pub(super) struct Merged {
    /// The games that gained something, beyond hearing of an earlier version.
    pub changed: Vec<GameId>,
    pub was_left_out: bool,
}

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
        self.lessons_done.update(&mut self.store, |entry| entry.value.add(lesson));
        self.revision += 1;
    }

    pub fn update_attempts(&mut self, change: impl FnOnce(&mut Attempts)) {
        self.attempts.update(&mut self.store, |entry| change(&mut entry.value));
        self.revision += 1;
    }

    /// Marks a game as changed, and keeps it.
    pub fn save(&mut self, game: &mut SavedGame, now: Millis) {
        let latest = self.games().map(SavedGame::recency).max().unwrap_or(0);
        (game.updated, game.lag) =
            (now, if latest > now { (latest - now).saturating_add(1) } else { 0 });
        self.own_runs.add_change(&mut game.ancestry);
        self.put(game.clone());
    }

    /// Keeps a game as it is, in place of the version that this tab knows.
    pub fn put(&mut self, game: SavedGame) {
        let has_rival = self.unsaved.get(&game.id).is_some_and(|unsaved| unsaved.has_rival);
        self.unsaved.insert(game.id.clone(), Unsaved { game, has_rival });
        self.revision += 1;
    }

    /// Drops a blank game or a duplicate without a trace. A rival version, which this tab has not
    /// shown, stays.
    pub fn remove(&mut self, id: &GameId) {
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
        self.lessons_done.reclaim_key(&mut self.store);
        self.attempts.reclaim_key(&mut self.store);
        self.revision += 1;
    }

    /// Writes out all changes, from the reserve if need be.
    pub fn flush(&mut self) {
        loop {
            let waiting = self.unsaved.len();
            let games = self.flush_games();
            // One that was written may have been a deletion.
            if games == Err(StoreError::Full) && self.unsaved.len() < waiting {
                continue;
            }
            let preferences = [
                self.settings.flush(&mut self.store),
                self.recent.flush(&mut self.store),
                self.lessons_done.flush(&mut self.store),
                self.attempts.flush(&mut self.store),
            ];
            self.trouble = games.err();
            self.has_unsaved_preferences = preferences.iter().any(Result::is_err);
            let wants_room = preferences.contains(&Err(StoreError::Full))
                || (games == Err(StoreError::Full) && self.has_small_unsaved_change());
            if !(wants_room && self.make_room()) {
                return self.hold_reserve();
            }
        }
    }

    /// Giving up the reserve would not help one that is larger.
    fn has_small_unsaved_change(&mut self) -> bool {
        self.unsaved_ids().iter().any(|id| {
            let batch = self.batch_for(id);
            self.store.growth(&keys_and_texts(&batch)) <= RESERVE.cast_signed()
        })
    }

    fn flush_games(&mut self) -> Result<(), StoreError> {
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
        in_order(self.unsaved.keys().collect()).cloned().collect()
    }

    /// What has to be written for an unsaved game to be safe, as the store is now.
    pub(super) fn batch_for(&mut self, id: &GameId) -> Batch {
        self.refresh(id);
        let (Unsaved { game, has_rival }, mut batch) = (self.unsaved[id].clone(), Batch::new());
        if has_rival || self.is_unreadable(id) {
            self.merge_into(&mut batch, game, Deleted::ComesBack);
        } else {
            // Playing on in a game that another tab has deleted does not erase its result.
            let deleted = self.stored.get(id).filter(|old| old.is_deleted && !game.is_deleted);
            batch.insert(
                id.clone(),
                deleted.map_or_else(|| game.clone(), |old| game.replacing(old)),
            );
        }
        batch
    }

    /// Adds to `batch` what it takes for the store to hold `game` as well as all that it holds now.
    pub(super) fn merge_into(
        &mut self,
        batch: &mut Batch,
        game: SavedGame,
        mut deleted: Deleted,
    ) -> Merged {
        let (mut merged, mut homeless) = (Merged::default(), Some(game));
        while let Some(game) = homeless.take() {
            self.refresh(&game.id);
            let here = batch.get(&game.id).or(self.stored.get(&game.id));
            let is_deleted = here.map_or_else(|| self.has_deleted_copy(&game), |it| it.is_deleted);
            if is_deleted && !game.has_moves() && here.is_some_and(SavedGame::has_result) {
                break;
            }
            if is_deleted && deleted == Deleted::StaysDeleted {
                merged.was_left_out = true;
                break;
            }
            let kept = match here {
                Some(here) => {
                    let (kept, copy) = here.merge(&game);
                    // A line that was here, and only changes its id, is never left out.
                    if copy.as_ref().is_some_and(|copy| copy.moves == here.moves) {
                        deleted = Deleted::ComesBack;
                    }
                    homeless = copy;
                    Some(kept).filter(|kept| kept != here)
                }
                None if self.is_unreadable(&game.id) => {
                    homeless = Some(SavedGame { id: game.branch_id(), ..game });
                    None
                }
                None => Some(game),
            };
            if let Some(kept) = kept {
                let is_as_before = |here: &SavedGame| {
                    let mut before = here.clone();
                    before.ancestry = kept.ancestry.clone();
                    before == kept
                };
                if !here.is_some_and(is_as_before) {
                    merged.changed.push(kept.id.clone());
                }
                batch.insert(kept.id.clone(), kept);
            }
        }
        merged
    }

    /// Whether a fork's copy was deleted here under another id.
    fn has_deleted_copy(&self, game: &SavedGame) -> bool {
        game.forked_from.is_some()
            && self.games().any(|other| other.is_deleted && other.descends_from(game))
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
    in_order(batch.keys().collect()).map(|id| (game_key(id), batch[id].to_json())).collect()
}

/// So that what fits in a nearly full store does not depend on a hash.
fn in_order(mut ids: Vec<&GameId>) -> impl Iterator<Item = &GameId> {
    sort::by_key(&mut ids, |id| id);
    ids.into_iter()
}
