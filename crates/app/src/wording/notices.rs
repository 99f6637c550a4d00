//! Notices, and what is said when a link, a game or the computer lets the player down.

use std::fmt;

use crate::{
    interface::{notice::Notice, view::Status},
    share::link::LinkError,
    worker::supervisor::Holdup,
};

pub const CANNOT_OPEN: &str = "That game cannot be opened: its moves are damaged or gone.";
pub const LINK_BRANCHED: &str =
    "This link does not continue the game that you have, so it was opened as a separate one.";
pub const GAME_BRANCHED: &str = "This game also went another way, in another tab or a backup. Both are under My games, and this one is the copy.";

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries =
            |count| format!("{count} saved {}", if count == 1 { "entry" } else { "entries" });
        match self {
            Self::NotSaving(cause) => write!(
                f,
                "Your games are not being saved: {cause}. You can play on, and save a backup."
            ),
            Self::PreferencesNotSaved => f.write_str(
                "Your games are saved, but this browser’s storage has not taken your latest settings, lessons or puzzles.",
            ),
            Self::StorageLow => f.write_str(
                "This browser’s storage is nearly full. Save a backup, then delete old games.",
            ),
            Self::StorageAtRisk => f.write_str(
                "This browser may erase your games if you stay away. Keep a backup.",
            ),
            &Self::Unreadable { damaged, newer } => {
                if damaged > 0 {
                    write!(f, "{} could not be read. ", entries(damaged))?;
                }
                if newer > 0 {
                    write!(f, "{} came from a newer version of Longhouse. ", entries(newer))?;
                }
                f.write_str("Nothing has been erased, and the rest is here.")?;
                f.write_str(if newer == 0 { " Settings can erase what is damaged." } else { "" })
            }
            Self::DamagedGame => f.write_str(
                "A saved game could not be read, because its moves are damaged. Nothing has been erased.",
            ),
            Self::ComputerFailed(cause) => {
                write!(f, "The computer could not play: {cause}. Your game is kept.")
            }
            Self::ComputerFailedWhileUnsaved(cause) => {
                write!(f, "The computer could not play: {cause}.")
            }
            Self::UpdateReady => {
                f.write_str("A new version of Longhouse is ready. Your game will be kept.")
            }
            Self::UpdateWhileUnsaved => f.write_str(
                "A new version of Longhouse is ready, but has to wait: updating would lose what has not been saved.",
            ),
            Self::DeletedGame(_) => f.write_str("That link is of a game that you deleted or reset."),
            Self::AboutGame(text) | Self::NotLoaded { cause: text, .. } => f.write_str(text),
        }
    }
}

pub fn bad_link(error: &LinkError) -> String {
    format!("This link could not be opened: {error}.")
}

pub fn holdup(holdup: Holdup, is_saved: bool) -> Status {
    match holdup {
        Holdup::Loading => {
            Status::new("The computer is still loading…", "Your connection may be slow or down.")
        }
        Holdup::Failed => {
            let comfort = if is_saved { "Your game is kept." } else { "" };
            Status::warning("The computer has stopped.", comfort)
        }
    }
}
