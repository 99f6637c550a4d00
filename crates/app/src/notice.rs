//! Messages that stay until the player dismisses them.

use std::fmt;

use crate::{StoreError, narration::counted};

/// Something that the player should know, apart from the game itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// Play goes on in memory alone.
    NotSaving(StoreError),
    /// Old games lost their moves to make room.
    MoveListsDropped,
    /// Stored entries were left as they are.
    Unreadable {
        /// How many make no sense.
        damaged: usize,
        /// How many a newer release wrote.
        newer: usize,
    },
    /// The worker failed several times over, for this reason.
    ComputerFailed(String),
    /// A new release is waiting.
    UpdateReady,
    /// About the link, record or stored game that was last opened.
    AboutGame(String),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = |count| counted(count, "saved entry", "saved entries");
        match self {
            Self::NotSaving(cause) => {
                write!(f, "Your games are not being saved: {cause}. You can play on, and save a backup file from Settings.")
            }
            Self::MoveListsDropped => f.write_str(
                "Storage ran short, so the move lists of your oldest finished games were dropped. Their results are kept.",
            ),
            &Self::Unreadable { damaged, newer } => {
                if damaged > 0 {
                    write!(f, "{} could not be read. ", entries(damaged))?;
                }
                if newer > 0 {
                    write!(f, "{} came from a newer version of Longhouse. ", entries(newer))?;
                }
                f.write_str("Nothing has been erased, and the rest is here.")
            }
            Self::ComputerFailed(cause) => write!(f, "The computer could not play: {cause}. Your game is kept."),
            Self::UpdateReady => f.write_str("A new version of Longhouse is ready. Your game will be kept."),
            Self::AboutGame(text) => f.write_str(text),
        }
    }
}
