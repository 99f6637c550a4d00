//! All that is the player's: the library, and the one game of it that is open.

mod analyses;
mod clocks;
mod erase;
mod friends;
mod open;
pub mod open_analysis;
mod opponent;
pub mod play;
mod practice;
mod receive;
mod safety;
mod table;
mod tabs;

use longhouse_rules::{Family, Game, Move};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
pub(crate) use receive::{Arrival, ImportError};

use crate::{
    game::{
        clock::Millis,
        setup::{Seats, Setup},
    },
    profile::play::{Play, Undone},
    progress::summary::GameSummary,
    saved::{Backup, Deleted, GameId, Library, Origin, Restored, SavedGame, Store},
    study::review::Review,
};

pub(crate) struct Profile {
    pub library: Library,
    /// The latest review, with the game that it is of, so that it need not be made again.
    pub last_review: Option<(Game, Review)>,
    /// The player's time zone.
    pub minutes_east: i32,
    play: Play,
    /// Of the open game, with the library's revision from which it was worked out.
    summary: Option<(u64, Option<GameSummary>)>,
    switch: Option<Switch>,
    has_met_damaged_game: bool,
    random: Pcg32,
    /// By the device's clock.
    now: Millis,
    flushed: u64,
}

/// How the open game came to be another, other than by being played here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Switch {
    Opened,
    /// The player deleted it, and another has taken its place unasked.
    Deleted,
    /// Another tab or a backup changed it.
    ChangedElsewhere,
    /// It also went another way elsewhere, and this line is now a copy.
    Branched,
}

impl Profile {
    /// Nobody is seated at its game until it is [resumed](Self::resume).
    pub fn new(store: Box<dyn Store>, seed: u64, now: Millis) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let (id, game) =
            (GameId::from_bits(random.next_u64()), Setup::for_newcomer(Family::Tafl).game);
        Self {
            library: Library::new(store, !seed),
            last_review: None,
            minutes_east: 0,
            play: Play::new(id, Game::new(game), Seats::TWO_PEOPLE, Origin::Here),
            summary: None,
            switch: None,
            has_met_damaged_game: false,
            random,
            now,
            flushed: 0,
        }
    }

    pub fn set_time(&mut self, now: Millis) {
        self.now = now;
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn take_switch(&mut self) -> Option<Switch> {
        self.switch.take()
    }

    /// Whether a game has failed to open, because its moves are illegal.
    pub fn has_met_damaged_game(&self) -> bool {
        self.has_met_damaged_game
    }

    pub fn play_move(&mut self, mv: Move) -> Option<()> {
        self.edit(|play, now| play.play(mv, now))
    }

    pub fn resign(&mut self) -> Option<()> {
        self.edit(Play::resign)
    }

    pub fn offer_surrender(&mut self) {
        self.edit(|play, _| play.offer_surrender());
    }

    pub fn accept_surrender(&mut self) -> Option<()> {
        self.edit(Play::accept_surrender)
    }

    pub fn decline_surrender(&mut self) {
        self.edit(|play, _| play.close_offer());
    }

    pub fn undo(&mut self) -> Option<Undone> {
        let spare_id = self.fresh_id();
        let undone = self.edit(|play, now| play.undo(spare_id, now))??;
        if undone.made_copy {
            self.remember_open_game();
            self.delete_identical_copies();
        }
        Some(undone)
    }

    pub fn mark_helped(&mut self) {
        self.catch_up();
        if !self.play.is_over() && !self.play.saved().helped {
            self.play.mark_helped();
            self.save();
        }
    }

    /// Changes and saves the open game, unless the change was aimed at a board that another tab
    /// has changed since.
    fn edit<T>(&mut self, change: impl FnOnce(&mut Play, Millis) -> T) -> Option<T> {
        if self.catch_up() {
            return None;
        }
        let result = change(&mut self.play, self.now);
        self.save();
        Some(result)
    }

    fn save(&mut self) {
        self.play.save_to(&mut self.library, self.now);
    }

    /// Saves a game other than the open one.
    fn keep(&mut self, mut game: SavedGame) {
        self.library.save(&mut game, self.now);
    }

    /// Writes out whatever has changed.
    pub fn flush(&mut self) {
        // Writing may meet a rival version of the open game, and following that may change more.
        while self.flushed != self.library.revision() {
            self.library.flush();
            self.flushed = self.library.revision();
            self.follow_library();
        }
        self.refresh_summary();
    }

    /// What the open game has meant for the record, once it is over and all results have been read.
    pub fn summary(&self) -> Option<&GameSummary> {
        self.summary.as_ref()?.1.as_ref()
    }

    fn refresh_summary(&mut self) {
        let is_due = self.play.is_over() && self.library.is_read();
        let revision = is_due.then(|| self.library.revision());
        if revision != self.summary.as_ref().map(|&(revision, _)| revision) {
            let summary = || GameSummary::of(self.play.saved(), self.library.games());
            self.summary = revision.map(|revision| (revision, summary()));
        }
    }

    /// `None` if the store lacks the room, and nothing was changed.
    pub fn restore(&mut self, backup: &Backup, deleted: Deleted) -> Option<Restored> {
        let restored = self.library.restore(backup, deleted);
        self.follow_library();
        restored
    }

    fn fresh_id(&mut self) -> GameId {
        GameId::from_bits(self.random.next_u64())
    }
}
