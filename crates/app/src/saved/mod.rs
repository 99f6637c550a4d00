//! What is kept between visits. The formats are described in `docs/developers/saved-data.md`.

mod ancestry;
mod attempts;
mod backup;
mod entry;
mod format;
mod friend;
mod game;
mod id;
mod library;
mod merge;
mod preferences;
mod rewrites;
mod slot;
mod store;
mod tracked_store;
mod tree;
mod unknown;

pub(crate) use attempts::{Attempt, Attempts, Mistake, Try};
pub use backup::{Backup, BackupError, MAX_BACKUP_BYTES};
pub use friend::Awaiting;
pub(crate) use friend::{Friend, is_same_name, name, players};
pub use game::SavedGame;
pub(crate) use game::{Origin, Score, Surrender, sort_by_time};
pub use id::GameId;
pub(crate) use library::{Deleted, Library, Restored};
pub use preferences::{Settings, Theme};
pub(crate) use rewrites::TITLE;
pub use store::{Store, StoreError};
pub(crate) use tree::comment_place;
