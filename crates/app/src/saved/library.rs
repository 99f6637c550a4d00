//! All stored games, read a few at a time so that thousands do not hold up the first move.

use std::collections::HashMap;

use super::{
    GameId, SavedGame, Single, Store, StoreError,
    vault::{Entry, Unreadable, Vault},
};
use crate::Notice;

const GAME_PREFIX: &str = "longhouse.game.";
/// How many games are read between two chances for the page to draw.
const BATCH: usize = 25;

pub(crate) struct Library {
    vault: Vault,
    games: HashMap<GameId, SavedGame>,
    /// `None` until the store has been asked for its keys.
    unread: Option<Vec<String>>,
    trouble: Option<StoreError>,
    has_dropped_moves: bool,
    /// Grows with every change, so that lists know when to redraw.
    revision: u64,
}

impl Library {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            vault: Vault::new(store),
            games: HashMap::new(),
            unread: None,
            trouble: None,
            has_dropped_moves: false,
            revision: 0,
        }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_read(&self) -> bool {
        self.unread.as_ref().is_some_and(Vec::is_empty)
    }

    pub fn read_some(&mut self) {
        let unread = self.unread.get_or_insert_with(|| self.vault.keys());
        for key in unread.split_off(unread.len().saturating_sub(BATCH)) {
            self.reread_key(&key);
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
            Some(key) => self.reread_key(key),
            None => {
                self.games.retain(|id, _| self.vault.is_unsaved(&game_key(id)));
                self.unread = None;
                self.revision += 1;
            }
        }
    }

    fn reread_key(&mut self, key: &str) {
        match key.strip_prefix(GAME_PREFIX).map(GameId::parse) {
            Some(Some(id)) => drop(self.game(&id)),
            Some(None) if !self.vault.is_unreadable(key) => {
                self.vault.set_aside(key, Unreadable::Damaged)
            }
            _ => {}
        }
    }

    /// The games read so far, in no order.
    pub fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.values()
    }

    /// A game as it is now, whichever tab saved it last.
    pub fn game(&mut self, id: &GameId) -> Option<SavedGame> {
        let key = game_key(id);
        let mut stored = self.vault.read::<SavedGame>(&key);
        if stored.take_if(|game| game.id != *id).is_some() {
            self.vault.set_aside(&key, Unreadable::Damaged);
        }
        let known = self.games.get(id);
        if self.vault.is_unsaved(&key)
            && !self.vault.is_unreadable(&key)
            && stored.as_ref().map(|game| game.revision) < known.map(|game| game.revision)
        {
            return known.cloned();
        }
        self.vault.forget_unsaved(&key);
        if known != stored.as_ref() {
            self.revision += 1;
            match &stored {
                Some(game) => self.games.insert(id.clone(), game.clone()),
                None => self.games.remove(id),
            };
        }
        stored
    }

    /// Whether something that cannot be read has this id, so that no game may take it.
    pub fn is_unreadable(&self, id: &GameId) -> bool {
        self.vault.is_unreadable(&game_key(id))
    }

    pub fn is_unsaved(&self, id: &GameId) -> bool {
        self.vault.is_unsaved(&game_key(id))
    }

    /// Merges in a game from a backup, and tells whether that added anything.
    pub fn restore(&mut self, restored: &SavedGame) -> bool {
        let (kept, branch) = match self.game(&restored.id) {
            Some(here) => {
                let (kept, branch) = here.merge(restored);
                (Some(kept).filter(|kept| *kept != here), branch)
            }
            None if self.is_unreadable(&restored.id) => {
                (None, Some(SavedGame { score: restored.score, ..restored.branch() }))
            }
            None => (Some(restored.clone()), None),
        };
        let branch = branch.filter(|branch| self.game(&branch.id).is_none());
        let is_new = kept.is_some() || branch.is_some();
        kept.into_iter().chain(branch).for_each(|game| self.put(game));
        is_new
    }

    pub fn put(&mut self, game: SavedGame) {
        self.vault.write(&game_key(&game.id), game.to_json());
        self.games.insert(game.id.clone(), game);
        self.revision += 1;
    }

    pub fn delete(&mut self, id: &GameId) {
        self.vault.remove(&game_key(id));
        self.games.remove(id);
        self.revision += 1;
    }

    /// Replaces `entry` by the stored one, unless that is missing, unreadable or older.
    pub fn refresh<T: Single>(&mut self, entry: &mut T) {
        if let Some(stored) = self.vault.read(T::KEY).filter(|_| !self.vault.is_unsaved(T::KEY)) {
            *entry = stored;
        }
    }

    /// Changes an entry as the store has it, since another tab may have changed it too.
    pub fn update<T: Single>(&mut self, entry: &mut T, change: impl FnOnce(&mut T)) {
        self.refresh(entry);
        change(entry);
        self.vault.write(T::KEY, entry.to_json());
        self.revision += 1;
    }

    /// Writes out all changes, making room if need be. The game `in_use` keeps its moves.
    pub fn flush(&mut self, in_use: &GameId) {
        self.trouble = self.vault.flush().err();
        if self.trouble == Some(StoreError::Full) {
            self.make_room(in_use);
        }
    }

    /// Drops the oldest finished games' moves, but only while that is sure to save a game.
    fn make_room(&mut self, in_use: &GameId) {
        self.read_all();
        let mut spare = self.newest_first();
        spare.retain(|game| {
            game.ending.is_some()
                && game.has_moves()
                && game.id != *in_use
                && !self.is_unsaved(&game.id)
        });
        let mut room: usize = spare.iter().map(|game| game.bytes_of_moves()).sum();
        let mut spare: Vec<_> = spare.into_iter().map(|game| game.id.clone()).collect();
        while self.vault.least_room_needed(GAME_PREFIX).is_some_and(|needed| needed <= room) {
            let Some(id) = spare.pop() else { return };
            // Another tab may have reopened it.
            let Some(mut game) = self.game(&id).filter(|game| game.ending.is_some()) else {
                continue;
            };
            room = room.saturating_sub(game.bytes_of_moves());
            (game.moves, game.comments) = (None, Vec::new());
            if self.vault.shorten(&game_key(&id), &game.to_json()).is_err() {
                return;
            }
            self.games.insert(id, game);
            self.revision += 1;
            self.has_dropped_moves = true;
            self.trouble = self.vault.flush().err();
        }
    }

    /// The games read so far, the latest first.
    pub fn newest_first(&self) -> Vec<&SavedGame> {
        let mut games: Vec<_> = self.games().collect();
        games.sort_unstable_by(|a, b| (b.updated, b.id.as_str()).cmp(&(a.updated, a.id.as_str())));
        games
    }

    pub fn has_unreadable(&self) -> bool {
        self.vault.unreadable_notice().is_some()
    }

    pub fn discard_unreadable(&mut self) {
        self.vault.discard_unreadable();
    }

    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        let dropped = self.has_dropped_moves.then_some(Notice::MoveListsDropped);
        let unreadable = self.vault.unreadable_notice().filter(|_| self.is_read());
        [self.trouble.map(Notice::NotSaving), dropped, unreadable].into_iter().flatten()
    }
}

fn game_key(id: &GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}
