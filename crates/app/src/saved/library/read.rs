//! Reading: a few games at a time, so that thousands do not hold up the first move, and again
//! whenever another tab has written.

use super::{
    GAME_PREFIX, Library, Unsaved, game_key,
    room::{RESERVE_KEY, Reserve},
};
use crate::saved::{entry::Unreadable, game::SavedGame, id::GameId};

/// How many games are read between two chances for the page to draw.
const BATCH: usize = 25;

impl Library {
    pub fn is_read(&self) -> bool {
        self.unread.as_ref().is_some_and(Vec::is_empty)
    }

    pub fn read_some(&mut self) {
        let unread = self.unread.get_or_insert_with(|| self.store.keys());
        for key in unread.split_off(unread.len().saturating_sub(BATCH)) {
            self.read_key(&key);
        }
    }

    pub fn read_all(&mut self) {
        while !self.is_read() {
            self.read_some();
        }
    }

    /// Catches up with another tab's change to one key, or to all.
    pub fn store_changed(&mut self, key: Option<&str>) {
        match key {
            Some(key) => self.read_key(key),
            None => self.unread = None,
        }
        if key.is_none_or(|key| key == RESERVE_KEY) {
            self.reserve = Reserve::Unchecked;
        }
        self.refresh_preferences();
        // Even a change to someone else's key may have made room.
        self.revision += 1;
    }

    pub(super) fn refresh_preferences(&mut self) {
        self.settings.refresh(&mut self.store);
        self.recent.refresh(&mut self.store);
        self.lessons_done.refresh(&mut self.store);
        self.attempts.refresh(&mut self.store);
    }

    fn read_key(&mut self, key: &str) {
        match key.strip_prefix(GAME_PREFIX).map(GameId::parse) {
            Some(Some(id)) => self.refresh(&id),
            Some(None) => self.store.read(key, |_| Err(Unreadable::Damaged)).unwrap_or_default(),
            None => {}
        }
    }

    /// A game as it is now, whichever tab saved it last.
    pub fn read_game(&mut self, id: &GameId) -> Option<&SavedGame> {
        self.refresh(id);
        self.game(id)
    }

    pub(super) fn refresh(&mut self, id: &GameId) {
        let key = game_key(id);
        if !self.store.has_changed(&key) {
            return;
        }
        let before = self.stored.remove(id);
        // Playing every game through would slow the first reading, so that waits until one is opened.
        let is_valid = |game: &SavedGame| game.id == *id && (before.is_none() || game.is_whole());
        let now = self.store.read(&key, |text| {
            Some(SavedGame::from_json(text)?).filter(is_valid).ok_or(Unreadable::Damaged)
        });
        if before != now {
            self.revision += 1;
            self.note_rival(id, before, now.as_ref());
        }
        self.stored.extend(now.map(|game| (id.clone(), game)));
    }

    /// Another tab has replaced the game that was there `before`.
    fn note_rival(&mut self, id: &GameId, before: Option<SavedGame>, now: Option<&SavedGame>) {
        match (self.unsaved.get_mut(id), before, now) {
            (Some(unsaved), ..) => unsaved.has_rival = true,
            (None, Some(game), Some(now)) if overwrote(now, &game) => {
                self.unsaved.insert(id.clone(), Unsaved { game, has_rival: true });
            }
            _ => {}
        }
    }
}

/// Whether another tab wrote `theirs` without having seen `ours`, as it may at the same instant.
fn overwrote(theirs: &SavedGame, ours: &SavedGame) -> bool {
    // A tab of an earlier release keeps no ancestry, and changes only what no tab of ours has.
    let is_changed_here = ours.ancestry.changes() > 0;
    is_changed_here && ours.has_moves() && theirs.has_moves() && !theirs.descends_from(ours)
}
