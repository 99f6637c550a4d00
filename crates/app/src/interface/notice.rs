//! Messages that stay until the player dismisses them.

use crate::{saved::StoreError, share::link::Link};

/// Something that the player should know, apart from the game itself. Prints as sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Play goes on in memory alone.
    NotSaving(StoreError),
    /// The games are saved, but the latest settings, lessons or puzzles are not.
    PreferencesNotSaved,
    /// Only the reserve is left.
    StorageLow,
    /// The browser has not promised to keep the store, and there is something in it to lose.
    StorageAtRisk,
    /// Stored entries were left as they are.
    Unreadable {
        /// How many make no sense.
        damaged: usize,
        /// How many a newer release wrote.
        newer: usize,
    },
    /// A stored game did not open, because its moves are illegal.
    DamagedGame,
    /// The worker failed several times over, for this reason.
    ComputerFailed(String),
    /// The same, while the store has not taken the game.
    ComputerFailedWhileUnsaved(String),
    /// A new release is waiting.
    UpdateReady,
    /// A new release is waiting, but reloading would lose what the store has not taken.
    UpdateWhileUnsaved,
    /// The file of a puzzle or a lesson did not come. The fragment asks for it again.
    NotLoaded { cause: String, fragment: String },
    /// A friend's link is of a game that the player deleted, so it waits to be asked for.
    DeletedGame(Box<Link>),
    /// About the link, record or stored game that was last opened.
    AboutGame(String),
}
