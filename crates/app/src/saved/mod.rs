//! What is kept between visits. The formats are described in `docs/saved-data.md`.

mod backup;
mod game;
mod library;
mod merge;
mod preferences;
mod vault;

pub use backup::{Backup, BackupError, MAX_BACKUP_BYTES};
pub use game::{Ending, GameId, SavedGame};
pub(crate) use game::{Origin, Score};
pub(crate) use library::Library;
pub(crate) use preferences::{Progress, Recent};
pub use preferences::{Settings, Theme};
pub(crate) use vault::Single;
pub use vault::{Store, StoreError};
