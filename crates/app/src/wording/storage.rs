//! What came of saving or restoring a backup, and of making room.

use super::phrases::{capitalised, counted, list, paragraph};
use crate::saved::{Backup, BackupError, Restored};

pub fn no_room(what: &str) -> String {
    format!(
        "Nothing was changed: this browser’s storage has no room for {what}. You can delete old games under My games."
    )
}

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

/// The answer when Import is given a backup.
pub fn offer(backup: &Backup) -> String {
    let games = games(backup.games.len());
    format!("That is a backup of {games}. Restoring it adds them to yours, and takes its settings.")
}

pub fn restored(backup: &Backup, restored: &Restored) -> String {
    let is_partial = backup.newer_games + restored.deleted > 0;
    let other = if is_partial { "other " } else { "" };
    let nothing_new = (restored.games == 0 && backup.games.len() > restored.deleted)
        .then(|| format!("Every {other}game in the backup was already here."));
    let deleted = (restored.deleted > 0)
        .then(|| format!("Left out, as deleted here: {}.", games(restored.deleted)));
    let forks = (restored.forks > 0).then(|| {
        let forks = games(restored.forks);
        format!("{forks} went two ways. Both are kept, one as a copy that does not count.")
    });
    let text = paragraph([outcome(backup, restored), forks, newer(backup), deleted, nothing_new]);
    if text.is_empty() { "The backup is empty.".to_owned() } else { text }
}

fn outcome(backup: &Backup, restored: &Restored) -> Option<String> {
    let parts = [
        backup.has_settings().then(|| "your settings".to_owned()),
        backup.has_puzzles().then(|| "your puzzles".to_owned()),
        (restored.games > 0).then(|| games(restored.games)),
    ];
    let is_single = restored.games == 1 && parts.iter().flatten().count() == 1;
    let verb = if is_single { "was" } else { "were" };
    let what = capitalised(&list(parts.into_iter().flatten(), "and"));
    match restored.is_saved {
        _ if what.is_empty() => None,
        true => Some(format!("{what} {verb} restored.")),
        false => Some(format!(
            "{what} {verb} opened for this visit only. Nothing is saved, because this browser blocks storage."
        )),
    }
}

fn newer(backup: &Backup) -> Option<String> {
    let parts = [
        (backup.newer_games > 0).then(|| games(backup.newer_games)),
        backup.has_newer_preferences.then(|| "its settings, lessons or puzzles".to_owned()),
    ];
    Some(list(parts.into_iter().flatten(), "and"))
        .filter(|newer| !newer.is_empty())
        .map(|newer| format!("Left out, as coming from a newer version of Longhouse: {newer}."))
}

pub fn deleted(count: usize, with_results: bool) -> String {
    let results = if with_results { "Results were erased too" } else { "Results still count" };
    format!("Deleted: {}. {results}.", games(count))
}

pub fn delete_oldest_question(count: usize, with_results: bool) -> String {
    let results = if with_results { "Results are erased too" } else { "Results still count" };
    format!("Delete {} for good, the oldest first?\n{results}.", games(count))
}

/// Above the form that deletes them.
pub fn old_games(count: usize) -> String {
    format!(
        "{} can be deleted. The game that you last had open stays.",
        counted(count, "finished game")
    )
}

fn games(count: usize) -> String {
    counted(count, "game")
}
