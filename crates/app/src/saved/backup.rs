//! Everything that the player has, in one file.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{
    Progress, SavedGame, Settings,
    vault::{Entry, Unreadable, Version},
};
use crate::narration::counted;

/// Four times what a browser lets a site store.
pub const MAX_BACKUP_BYTES: usize = 20 << 20;

/// The contents of a backup file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    version: Version,
    pub(crate) settings: Settings,
    pub(crate) lessons: Progress,
    pub(crate) games: Vec<SavedGame>,
}

/// Why a file was not restored, as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum BackupError {
    #[error("the file is over 20 MB, which is larger than any backup")]
    TooLarge,
    #[error("the file is not a Longhouse backup, or is damaged")]
    Damaged,
    #[error("the backup comes from a newer version of Longhouse")]
    Newer,
    #[error("game {0} in the backup is damaged")]
    Game(usize),
}

impl Entry for Backup {}

impl Backup {
    pub(crate) fn new(settings: Settings, lessons: Progress, games: Vec<SavedGame>) -> Self {
        Self { version: Version, settings, lessons, games }
    }

    /// Reads a backup file, and plays through every game in it.
    pub fn parse(text: &str) -> Result<Self, BackupError> {
        if text.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let backup =
            Self::from_json(text.trim_start_matches('\u{feff}')).map_err(|cause| match cause {
                Unreadable::Damaged => BackupError::Damaged,
                Unreadable::Newer => BackupError::Newer,
            })?;
        match backup.games.iter().position(|game| !game.is_whole()) {
            Some(index) => Err(BackupError::Game(index + 1)),
            None => Ok(backup),
        }
    }

    /// What it holds, as a sentence.
    pub fn summary(&self) -> String {
        let games = counted(self.games.len(), "game", "games");
        format!(
            "The backup holds your settings, your lessons and {games}: every one that can be read."
        )
    }

    /// The file's text.
    pub fn text(&self) -> String {
        self.to_json()
    }
}

impl SavedGame {
    pub(crate) fn is_whole(&self) -> bool {
        self.is_sound() && (!self.has_moves() || self.replay().is_some())
    }
}
