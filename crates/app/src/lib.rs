//! All that a player can do, with no browser in it.
//!
//! An [`App`] takes an [`Event`], changes its state at once, saves it to its [`Store`], and
//! returns [`Effect`]s for the platform to carry out. [`App::view`] then says what to show.
//! It is written once for both families of games.

mod app;
mod game;
mod interface;
pub mod json;
mod learn;
mod profile;
mod progress;
pub mod review_report;
mod saved;
mod scene;
mod share;
mod sort;
mod study;
mod wording;
pub mod worker;

pub use app::{App, FormDefaults, GameFilter, Section};
pub use game::clock::{Millis, Now};
pub use game::dial;
pub use game::ending::Ending;
pub use game::setup::{Difficulty, Habits, Setup};
pub use game::table::Company;
pub use game::time_control::TimeControl;
pub use interface::event::{Command, Effect, Event, Sound};
pub use interface::event::{Gesture, Question, Sent};
pub use interface::notice::Notice;
pub use interface::view::*;
pub use learn::{lessons, puzzles};
pub use progress::rating::Rating;
pub use progress::stats::{Bests, BoardStats, Stats, Tally};
pub use progress::weaknesses::{Weakness, Weaknesses};
pub use saved::Awaiting;
pub use saved::{
    Backup, BackupError, GameId, MAX_BACKUP_BYTES, SavedGame, Settings, Store, StoreError, Theme,
};
pub use share::file_text::file_text;
pub use share::link::{Link, LinkError};
pub use share::reading::Reading;
pub use study::outline::Outline;
pub use study::review::{Cause, Explanation, Mistake, Review};
pub use study::tactics::Lookahead;
pub use wording::page as words;
pub use wording::{level_title, side_title};
