//! What the dialogs see of the player's library.

use longhouse_rules::{Family, Variant};

use super::App;
use crate::{
    game::setup::{Habits, Setup},
    learn::puzzles::Standing,
    progress::{stats::Stats, weaknesses::Weaknesses},
    saved::{GameId, SavedGame, Settings},
};

impl App {
    pub fn open_game(&self) -> &GameId {
        self.profile.play().id()
    }

    /// The game on the board, or at Home the open one.
    pub fn variant(&self) -> Variant {
        self.shown().game.variant()
    }

    pub fn settings(&self) -> Settings {
        self.profile.library.settings()
    }

    /// What the New game form should show for a family.
    pub fn setup(&self, family: Family) -> Setup {
        self.profile.offered_setup(family)
    }

    pub fn habits(&self) -> Habits {
        let recent = self.profile.library.recent();
        Habits { is_by_link: recent.by_link, is_side_random: recent.random_side }
    }

    /// The stored games, the latest first. The list grows while a large store is being read.
    pub fn games(&self) -> Vec<&SavedGame> {
        self.profile.library.listed().into_iter().filter(|game| !game.is_analysis()).collect()
    }

    /// The same with the analyses among them.
    pub fn games_and_analyses(&self) -> Vec<&SavedGame> {
        self.profile.library.listed()
    }

    /// What the player is called in the open game, if that is by link.
    pub fn name_in_open_game(&self) -> Option<&str> {
        let saved = self.profile.play().saved();
        saved.name_of(!saved.friend?.side)
    }

    /// What the player was last called in a game by link.
    pub fn own_name(&self) -> Option<&str> {
        let mut games = self.games().into_iter();
        games.find_map(|game| game.name_of(!game.friend.filter(|it| it.seated)?.side))
    }

    /// The results of those games.
    pub fn stats(&self) -> Stats {
        Stats::of(self.profile.library.games())
    }

    /// The same at once for all games, read yet or not.
    pub fn all_stats(&mut self) -> Stats {
        self.profile.all_stats()
    }

    pub fn weaknesses(&self) -> Weaknesses {
        self.profile.weaknesses()
    }

    /// The results of the puzzles.
    pub fn standing(&self) -> Standing {
        self.profile.standing()
    }

    /// Whether the lesson with this id has been played through.
    pub fn has_done(&self, lesson: &str) -> bool {
        self.profile.library.lessons_done().has_done(lesson)
    }

    /// Changes when the games, stats, lessons done or settings do. `None` while still reading.
    pub fn store_revision(&self) -> Option<u64> {
        self.profile.library.is_read().then(|| self.profile.library.revision())
    }
}
