//! All that a player can do, with no browser in it.
//!
//! An [`App`] takes an [`Event`], changes its state at once, saves it to its [`Store`], and
//! returns [`Effect`]s for the platform to carry out. [`App::view`] then says what to show.
//! It is written once for both families of games.

pub mod advice;
mod analysis;
mod app;
mod clock;
mod debrief;
#[doc(hidden)]
pub mod dial;
mod draft;
mod event;
mod game_text;
mod input;
pub mod lessons;
mod line;
mod link;
#[doc(hidden)]
pub mod marks;
mod notice;
mod play;
mod profile;
#[doc(hidden)]
pub mod puzzles;
mod rating;
mod reading;
mod records;
mod released;
mod review;
mod saved;
mod scene;
mod setup;
mod supervisor;
mod tactics;
mod view;
mod wording;
pub mod worker;

pub use app::App;
pub use clock::Millis;
pub use event::{Command, Effect, Event, Sound};
#[doc(hidden)]
pub use event::{Gesture, Sent};
pub use link::{Link, LinkError};
pub use notice::Notice;
#[doc(hidden)]
pub use rating::Rating;
#[doc(hidden)]
pub use reading::Reading;
pub use records::{Bests, BoardRecords, Records, Tally};
pub use released::{Choices, Opponent};
pub use review::{Fault, Review};
#[doc(hidden)]
pub use saved::Awaiting;
pub use saved::{
    Backup, BackupError, Ending, GameId, MAX_BACKUP_BYTES, SavedGame, Settings, Store, StoreError,
    Theme,
};
#[doc(hidden)]
pub use setup::{Difficulty, Setup};
pub use view::{Activity, Availability, BoardView, Player, PlayerState, Status, View};
#[doc(hidden)]
pub use view::{
    Arrow, EditorView, EngineView, LineButton, Message, PuzzleView, ResultCard, Tint, TreeView,
};
#[doc(hidden)]
pub use wording::page as words;
pub use wording::{level_title, side_title};
