//! All that is stored, as this tab knows it, with the changes that the store has yet to take.

mod read;
mod restore;
mod reviews;
mod room;
mod write;

use std::collections::HashMap;

pub(crate) use restore::Restored;
use room::Reserve;
pub(crate) use write::Deleted;

use super::{
    ancestry::OwnRuns,
    attempts::Attempts,
    entry::Unreadable,
    game::{SavedGame, sort_by_time},
    id::GameId,
    preferences::{LessonsDone, Recent, Settings},
    slot::Slot,
    store::{Store, StoreError},
    tracked_store::TrackedStore,
};

const PREFIX: &str = "longhouse.";
const GAME_PREFIX: &str = "longhouse.game.";

pub(crate) struct Library {
    store: TrackedStore,
    settings: Slot<Settings>,
    recent: Slot<Recent>,
    lessons_done: Slot<LessonsDone>,
    attempts: Slot<Attempts>,
    /// The games as the store had them when each was last read or written.
    stored: HashMap<GameId, SavedGame>,
    unsaved: HashMap<GameId, Unsaved>,
    /// `None` until the store has been asked for its keys.
    unread: Option<Vec<String>>,
    trouble: Option<StoreError>,
    has_unsaved_preferences: bool,
    own_runs: OwnRuns,
    reserve: Reserve,
    /// The games that have yet to be rewritten for room, the oldest last. `None` until that is needed.
    uncompacted: Option<Vec<GameId>>,
    /// Grows with every change, so that lists know when to redraw.
    revision: u64,
}

#[derive(Clone)]
struct Unsaved {
    game: SavedGame,
    /// Another tab has stored a version that this one does not build on, so they have to be merged.
    has_rival: bool,
}

impl Library {
    pub fn new(store: Box<dyn Store>, seed: u64) -> Self {
        let mut library = Self {
            store: TrackedStore::new(store),
            settings: Slot::default(),
            recent: Slot::default(),
            lessons_done: Slot::default(),
            attempts: Slot::default(),
            stored: HashMap::new(),
            unsaved: HashMap::new(),
            unread: None,
            trouble: None,
            has_unsaved_preferences: false,
            own_runs: OwnRuns::new(seed),
            reserve: Reserve::Unchecked,
            uncompacted: None,
            revision: 0,
        };
        library.refresh_preferences();
        library
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether nothing of Longhouse's has been stored.
    pub fn is_first_visit(&self) -> bool {
        !self.store.has_key_starting(PREFIX)
    }

    pub fn settings(&self) -> Settings {
        self.settings.entry.value
    }

    pub fn recent(&self) -> &Recent {
        &self.recent.entry.value
    }

    pub fn lessons_done(&self) -> &LessonsDone {
        &self.lessons_done.entry.value
    }

    pub fn attempts(&self) -> &Attempts {
        &self.attempts.entry.value
    }

    /// A game as it was when last [read](Self::read_game) or changed here.
    pub fn game(&self, id: &GameId) -> Option<&SavedGame> {
        self.unsaved.get(id).map(|unsaved| &unsaved.game).or(self.stored.get(id))
    }

    /// The games read so far, in no order.
    pub fn games(&self) -> impl Iterator<Item = &SavedGame> {
        let saved = self.stored.values().filter(|game| !self.unsaved.contains_key(&game.id));
        saved.chain(self.unsaved.values().map(|unsaved| &unsaved.game))
    }

    /// The games read so far, the latest first, without those that hold nothing.
    pub fn listed(&self) -> Vec<&SavedGame> {
        let mut games: Vec<_> = self.games().filter(|game| !game.is_blank()).collect();
        games.retain(|game| !game.is_deleted() || game.has_result());
        sort_by_time(&mut games, SavedGame::recency);
        games.reverse();
        games
    }

    /// Why the store has not taken every game, if it has not.
    pub fn trouble(&self) -> Option<StoreError> {
        self.trouble
    }

    pub fn has_unsaved_preferences(&self) -> bool {
        self.has_unsaved_preferences
    }

    /// Whether closing the page would lose anything that the player has made.
    pub fn has_unsaved_work(&self) -> bool {
        self.unsaved.values().any(|unsaved| !unsaved.game.is_blank())
            || self.lessons_done.is_unsaved()
            || self.attempts.is_unsaved()
            || (self.settings.is_unsaved() && self.settings() != Settings::for_newcomer())
            || (self.recent.is_unsaved() && self.recent().has_draft())
    }

    pub fn was_deleted(&self, id: &GameId) -> bool {
        self.game(id).is_some_and(SavedGame::is_deleted)
    }

    /// Whether something that cannot be read has this id, so that no game may take it.
    pub fn is_unreadable(&self, id: &GameId) -> bool {
        self.store.is_unreadable(&game_key(id))
    }

    pub fn has_unreadable(&self) -> bool {
        self.count_damaged() + self.count_newer() > 0
    }

    pub fn count_damaged(&self) -> usize {
        self.store.count_unreadable(Unreadable::Damaged)
    }

    pub fn count_newer(&self) -> usize {
        self.store.count_unreadable(Unreadable::Newer)
    }
}

fn game_key(id: &GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}
