//! What came of saving or restoring a backup.

use super::words::{capitalised, counted, list, paragraph};
use crate::saved::{Backup, BackupError, Restored};

pub const NO_ROOM: &str =
    "Nothing was changed: this browser’s storage has no room for all of the backup.";

pub const NO_ROOM_AT_ALL: &str =
    "Nothing was changed: even without its moves, there is no room for the backup.";

impl Backup {
    /// What it holds, as a sentence.
    pub fn summary(&self) -> String {
        let (games, puzzles) =
            (games(self.games.len()), if self.has_puzzles() { ", your puzzles" } else { "" });
        format!(
            "The backup holds your settings, your lessons{puzzles} and {games}: every one that can be read."
        )
    }
}

/// Why a file was not restored, as a sentence.
pub fn refused(error: BackupError) -> String {
    format!("Nothing was changed: {error}.")
}

/// `shortened` counts the games that were restored without their moves.
pub fn restored(backup: &Backup, restored: &Restored, shortened: usize) -> String {
    let settings = restored.has_settings.then(|| "your settings".to_owned());
    let puzzles = backup.has_puzzles().then(|| "your puzzles".to_owned());
    let parts = settings
        .into_iter()
        .chain(puzzles)
        .chain((restored.games > 0).then(|| games(restored.games)));
    let what = capitalised(&list(parts, "and"));
    let verb = if restored.games == 1 && !restored.has_settings && !backup.has_puzzles() {
        "was"
    } else {
        "were"
    };
    let outcome = match restored.is_saved {
        _ if what.is_empty() => None,
        true => Some(format!("{what} {verb} restored.")),
        false => Some(format!(
            "{what} {verb} opened for this visit only. Nothing is saved, because this browser blocks storage."
        )),
    };
    let other = if backup.newer_games > 0 { "other " } else { "" };
    let nothing_new = (restored.games == 0 && !backup.games.is_empty())
        .then(|| format!("Every {other}game in the backup was already here."));
    let without_moves = (shortened > 0).then(|| {
        format!("To fit, the moves of {} were left out, the oldest first.", games(shortened))
    });
    let preferences =
        backup.has_newer_preferences.then(|| "its settings, lessons or puzzles".to_owned());
    let newer =
        (backup.newer_games > 0).then(|| games(backup.newer_games)).into_iter().chain(preferences);
    let left_out = Some(list(newer, "and"))
        .filter(|newer| !newer.is_empty())
        .map(|newer| format!("Left out, as coming from a newer version of Longhouse: {newer}."));
    let text = paragraph([outcome, left_out, nothing_new, without_moves]);
    if text.is_empty() { "The backup is empty.".to_owned() } else { text }
}

fn games(count: usize) -> String {
    counted(count, "game", "games")
}
