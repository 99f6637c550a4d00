//! Everything that the player has, in one file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use thiserror::Error;

use super::{
    attempts::Attempts,
    entry::{Entry, Stored, Unreadable},
    game::SavedGame,
    preferences::{LessonsDone, Settings},
};

/// Four times what a browser lets a site store.
pub const MAX_BACKUP_BYTES: usize = 20 << 20;

/// Each entry has a version of its own, so this one changes only with the wrapping.
const NEWEST_VERSION: u32 = 2;

/// The contents of a backup file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub(super) settings: Option<Stored<Settings>>,
    pub(super) lessons: Option<Stored<LessonsDone>>,
    pub(super) puzzles: Option<Stored<Attempts>>,
    pub(crate) games: Vec<SavedGame>,
    /// How many of the file's games came from a newer release, and were left out.
    pub(crate) newer_games: usize,
    /// Whether its settings, lessons or puzzles did.
    pub(crate) has_newer_preferences: bool,
}

/// Why a file was not restored, as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BackupError {
    #[error("the file is over 20 MB, which is larger than any backup")]
    TooLarge,
    #[error("the file is not a Longhouse backup, or is damaged")]
    Damaged,
    #[error(
        "the file was saved again in another encoding, such as Windows-1252, which would garble its names and comments. Use the original, or save it as UTF-8"
    )]
    Encoding,
    #[error("the backup comes from a newer version of Longhouse")]
    Newer,
    #[error("game {0} in the backup is damaged")]
    Game(usize),
}

/// The entries stay text, so that each is judged by itself.
#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lessons: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles: Option<Box<RawValue>>,
    games: Vec<Box<RawValue>>,
}

impl Backup {
    pub(crate) fn has_puzzles(&self) -> bool {
        self.puzzles.is_some()
    }

    pub(crate) fn has_settings(&self) -> bool {
        self.settings.is_some()
    }

    /// Whether a text is meant as a backup, whole or not. A record may begin with a brace too.
    pub fn is_meant_by(text: &str) -> bool {
        let object = text.trim_start_matches('\u{feff}').trim_start().strip_prefix('{');
        object.is_some_and(|fields| fields.trim_start().starts_with('"'))
            && text.contains("\"games\"")
            && text.contains("\"version\"")
    }

    /// Reads a backup file, and plays through every game in it. What a newer release put in it is
    /// left out.
    pub fn parse(text: &str) -> Result<Self, BackupError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        if text.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str::<File>(text) {
            Ok(file) => file.try_into(),
            Err(_) => match serde_json::from_str(text) {
                Ok(Header { version }) if version > NEWEST_VERSION => Err(BackupError::Newer),
                _ => Err(BackupError::Damaged),
            },
        }
    }

    pub fn text(&self) -> String {
        serde_json::to_string(&File::from(self)).expect("entries are plain data")
    }
}

impl From<&Backup> for File {
    fn from(backup: &Backup) -> Self {
        let raw = |json| RawValue::from_string(json).expect("entries are JSON");
        Self {
            version: NEWEST_VERSION,
            settings: backup.settings.as_ref().map(Stored::to_json).map(raw),
            lessons: backup.lessons.as_ref().map(Stored::to_json).map(raw),
            puzzles: backup.puzzles.as_ref().map(Stored::to_json).map(raw),
            games: backup.games.iter().map(SavedGame::to_json).map(raw).collect(),
        }
    }
}

impl TryFrom<File> for Backup {
    type Error = BackupError;

    fn try_from(file: File) -> Result<Self, BackupError> {
        match file.version {
            0 => return Err(BackupError::Damaged),
            1..=NEWEST_VERSION => {}
            _ => return Err(BackupError::Newer),
        }
        let mut games = Vec::new();
        for (number, json) in (1..).zip(&file.games) {
            match SavedGame::from_json(json.get()) {
                Ok(game) if game.is_whole() => games.push(game),
                Err(Unreadable::Newer) => {}
                _ => return Err(BackupError::Game(number)),
            }
        }
        let settings = unless_newer(file.settings.as_deref())?;
        let lessons = unless_newer(file.lessons.as_deref())?;
        let puzzles = unless_newer(file.puzzles.as_deref())?;
        Ok(Self {
            newer_games: file.games.len() - games.len(),
            has_newer_preferences: settings.is_some() != file.settings.is_some()
                || lessons.is_some() != file.lessons.is_some()
                || puzzles.is_some() != file.puzzles.is_some(),
            settings,
            lessons,
            puzzles,
            games,
        })
    }
}

fn unless_newer<T: Entry>(json: Option<&RawValue>) -> Result<Option<Stored<T>>, BackupError> {
    match json.map(|json| Stored::from_json(json.get())).transpose() {
        Ok(entry) => Ok(entry),
        Err(Unreadable::Newer) => Ok(None),
        Err(Unreadable::Damaged) => Err(BackupError::Damaged),
    }
}
