//! Saving, sharing the store with other tabs, and backups.

use super::{App, Moment};
use crate::{
    Backup, Effect, GameId, Millis, Records, SavedGame, Settings, narration::counted, play::Play,
    scene::Scene,
};

/// How long a tab that only watches leaves the computer's reply to the other one.
const OTHER_TABS_TURN: Millis = 3_000;

impl App {
    /// The id of the open game.
    pub fn open_game(&self) -> &GameId {
        &self.play.saved.id
    }

    /// The settings in force.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The stored games, the latest first. The list grows while a large store is being read.
    pub fn games(&self) -> Vec<&SavedGame> {
        let mut games = self.library.newest_first();
        games.retain(|game| !game.is_blank());
        games
    }

    /// The results of those games.
    pub fn records(&self) -> Records {
        Records::of(self.library.games())
    }

    /// Changes when the games, records, lessons done or settings do. `None` while still reading.
    pub fn store_revision(&self) -> Option<u64> {
        self.library.is_read().then(|| self.library.revision())
    }

    /// Everything that can be read, whether or not the store has taken it.
    pub fn backup(&mut self) -> Backup {
        self.library.read_all();
        let games = self.games().into_iter().filter(|game| game.is_whole()).cloned().collect();
        Backup::new(self.settings, self.progress.clone(), games)
    }

    pub(super) fn save(&mut self) {
        let saved = &mut self.play.saved;
        (saved.revision, saved.updated) = (saved.revision.saturating_add(1), self.now);
        self.library.put(saved.clone());
    }

    pub(super) fn refresh_preferences(&mut self) {
        self.library.refresh(&mut self.settings);
        self.library.refresh(&mut self.recent);
        self.library.refresh(&mut self.progress);
    }

    pub(super) fn store_changed(&mut self, key: Option<&str>) {
        self.library.store_changed(key);
        // The lists may just have been emptied.
        self.reads_from = 0;
        self.refresh_preferences();
    }

    /// Catches up with what is stored of the open game, and tells whether the board changed.
    pub(super) fn follow_other_tabs(&mut self) -> bool {
        let ours = &self.play.saved;
        let was_unsaved = self.library.is_unsaved(&ours.id);
        let Some(theirs) = self.library.game(&ours.id) else {
            self.outlive_stored_game();
            return false;
        };
        // If another tab dropped the moves for room, they come back with the next save.
        if theirs == *ours || !theirs.has_moves() {
            return false;
        }
        let is_rival = was_unsaved || theirs.revision <= ours.revision;
        let branch = (is_rival && !theirs.continues(ours)).then(|| ours.branch());
        let Some(play) = Play::resume(theirs) else {
            self.move_to_fresh_id();
            return false;
        };
        if let Some(branch) = branch {
            self.library.put(branch);
        }
        self.adopt(play)
    }

    fn adopt(&mut self, play: Play) -> bool {
        let old = std::mem::replace(&mut self.play, play);
        if (old.game(), old.saved.ending) == (self.play.game(), self.play.saved.ending) {
            return false;
        }
        self.review = None;
        self.supervisor.cancel();
        match &mut self.scene {
            Scene::Lesson(_) => return false,
            Scene::Explore(exploration) => {
                exploration.is_from_review = false;
                return false;
            }
            _ => self.scene = Scene::Play,
        }
        let defers_until = self.play.is_computers_turn().then_some(self.now + OTHER_TABS_TURN);
        self.moment = Moment { defers_until, ..Moment::default() };
        true
    }

    /// The open game is gone from the store. It stays on the board, and its next move saves it.
    fn outlive_stored_game(&mut self) {
        if self.library.is_unreadable(&self.play.saved.id) {
            self.move_to_fresh_id();
        } else {
            self.play.saved.strike_score();
        }
    }

    /// Leaves alone whatever has taken the open game's place in the store.
    fn move_to_fresh_id(&mut self) {
        self.play.saved.id = self.fresh_id();
        self.play.saved.strike_score();
        self.save();
        self.remember_open_game();
    }

    pub(super) fn delete(&mut self, id: &GameId) {
        let Some(mut game) = self.library.game(id) else { return };
        match game.score {
            // A result that has counted stays in the records.
            Some(score) => {
                game.close_as_scored(score);
                self.library.put(game);
            }
            None => self.library.delete(id),
        }
        if id == self.open_game() {
            self.open_something_of(self.play.saved.game.family());
        }
    }

    pub(super) fn reset_records(&mut self) {
        self.library.read_all();
        let scored: Vec<_> =
            self.library.games().filter(|game| game.score.is_some()).cloned().collect();
        for mut game in scored {
            if game.id == *self.open_game() {
                self.play.saved.strike_score();
                self.save();
            } else if game.ending.is_some() {
                self.library.delete(&game.id);
            } else {
                game.strike_score();
                game.revision = game.revision.saturating_add(1);
                self.library.put(game);
            }
        }
    }

    pub(super) fn restore(&mut self, text: &str) {
        let backup = match Backup::parse(text) {
            Ok(backup) => backup,
            Err(error) => {
                return self.effects.push(Effect::Answer(format!("Nothing was changed: {error}.")));
            }
        };
        let restored = backup.games.into_iter().filter(|game| self.library.restore(game)).count();
        self.library.update(&mut self.settings, |settings| *settings = backup.settings);
        self.library.update(&mut self.progress, |progress| {
            backup.lessons.done.iter().for_each(|id| progress.add(id))
        });
        self.follow_other_tabs();
        self.effects.push(Effect::Answer(match restored {
            0 => {
                "Your settings were restored. Every game in the backup was already here.".to_owned()
            }
            _ => format!("Your settings and {} were restored.", counted(restored, "game", "games")),
        }));
    }
}
