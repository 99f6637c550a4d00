//! Opening and saving analyses. None of it touches the open game, except to note the help.

use longhouse_rules::{Game, Position, tree::Tree};
use rand::Rng;

use super::Profile;
use crate::{
    profile::open_analysis::Analysis,
    saved::{GameId, SavedGame},
};

impl Profile {
    /// The open game's analysis, at the end of `line`. In an unfinished game it counts as help.
    pub fn analyse_open_game(&mut self, line: &Game) -> Analysis {
        let mut analysis = if self.play.saved().is_blank() {
            self.analyse_position(*line.start())
        } else {
            self.mark_helped();
            let id = self.open_games_analysis();
            let edition = self.random.next_u64();
            let known = self.open_analysis(&id);
            let known = known.or_else(|| Analysis::of_game(id.clone(), self.play.saved(), edition));
            known.unwrap_or_else(|| Analysis::new(id, *line.start(), edition))
        };
        // What has been played since belongs on the main line.
        if analysis.follow(self.play.game()) {
            analysis.tree.promote().ok();
        }
        analysis.follow(line);
        analysis
    }

    /// The same position always leads to the same analysis.
    pub fn analyse_position(&mut self, start: Position) -> Analysis {
        let id = GameId::derived(&["analysis", start.variant().id(), &start.to_string()]);
        let id = self.unless_deleted(id);
        let edition = self.random.next_u64();
        let mut analysis = self.open_analysis(&id).unwrap_or(Analysis::new(id, start, edition));
        analysis.tree.go_to(Tree::ROOT);
        analysis
    }

    fn open_games_analysis(&mut self) -> GameId {
        self.unless_deleted(GameId::derived(&["analysis", self.play.id().as_str()]))
    }

    /// At the end of `line`, whether or not it had been stored yet.
    pub fn reopen_analysis(&mut self, id: &GameId, line: &Game) -> Analysis {
        if *id == self.open_games_analysis() {
            return self.analyse_open_game(line);
        }
        let stored = self.open_analysis(id);
        let mut analysis = stored.unwrap_or_else(|| self.analyse_position(*line.start()));
        analysis.follow(line);
        analysis
    }

    /// A fresh start after a deletion is another analysis, so that the old one stays deleted.
    fn unless_deleted(&mut self, mut id: GameId) -> GameId {
        while self.library.read_game(&id).is_some_and(SavedGame::is_deleted) {
            id = GameId::derived(&["analysis", id.as_str()]);
        }
        id
    }

    pub fn open_analysis(&mut self, id: &GameId) -> Option<Analysis> {
        Analysis::resume(self.library.read_game(id)?, self.random.next_u64())
    }

    /// Makes a change on top of whatever another tab has saved, and saves it if it says so.
    pub fn edit_analysis<E>(
        &mut self,
        analysis: &mut Analysis,
        change: impl FnOnce(&mut Analysis) -> Result<bool, E>,
    ) -> Result<(), E> {
        let spare = self.fresh_id();
        if let Some(stored) = self.library.read_game(analysis.saved().id()) {
            analysis.catch_up(stored, spare);
        }
        if change(analysis)? {
            analysis.save_to(&mut self.library, self.now);
        }
        Ok(())
    }

    /// Whether the engine's view of a position would help in the open game.
    pub fn is_at_stake(&self, position: &Position) -> bool {
        position == self.play.game().position() && !self.play.saved().is_blank()
    }

    /// Whether help would now take something from the player.
    pub fn would_help_cost(&self) -> bool {
        let saved = self.play.saved();
        let is_rated = saved.counts() && saved.seats().against_computer().is_some();
        is_rated && !self.play.is_over() && !saved.helped && !saved.is_blank()
    }
}
