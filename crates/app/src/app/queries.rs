//! What the dialogs see of the player's library.

use longhouse_rules::Family;

use super::App;
use crate::{
    records::Records,
    saved::{Backup, GameId, SavedGame, Settings},
    setup::Choices,
};

impl App {
    /// The id of the open game.
    pub fn open_game(&self) -> &GameId {
        self.profile.play().id()
    }

    /// The settings in force.
    pub fn settings(&self) -> Settings {
        self.profile.library.settings()
    }

    /// What the New game form should show for a family.
    pub fn choices(&self, family: Family) -> Choices {
        self.profile.choices(family)
    }

    /// The stored games, the latest first. The list grows while a large store is being read.
    pub fn games(&self) -> Vec<&SavedGame> {
        self.profile.library.listed()
    }

    /// The results of those games.
    pub fn records(&self) -> Records {
        Records::of(self.profile.library.games())
    }

    /// Whether the lesson with this id has been played through.
    pub fn has_done(&self, lesson: &str) -> bool {
        self.profile.library.progress().has_done(lesson)
    }

    /// Changes when the games, records, lessons done or settings do. `None` while still reading.
    pub fn store_revision(&self) -> Option<u64> {
        self.profile.library.is_read().then(|| self.profile.library.revision())
    }

    /// Everything that can be read, whether or not the store has taken it.
    pub fn backup(&mut self) -> Backup {
        self.profile.library.backup()
    }
}
