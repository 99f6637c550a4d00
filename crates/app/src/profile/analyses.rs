//! Opening and saving analyses. None of it touches the open game, except to note the help.

use std::convert::Infallible;

use longhouse_rules::{Game, Position, tree::Tree};
use rand::Rng;

use super::Profile;
use crate::{
    profile::{open_analysis::Analysis, play::Play},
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
        self.analysis_from(id, start)
    }

    fn analysis_from(&mut self, id: GameId, start: Position) -> Analysis {
        let id = self.unless_deleted(id);
        let edition = self.random.next_u64();
        let mut analysis = self.open_analysis(&id).unwrap_or(Analysis::new(id, start, edition));
        analysis.tree.go_to(Tree::ROOT);
        analysis
    }

    /// One that has been named is put aside, so that there can be several from one start.
    pub fn new_analysis(&mut self, start: Position) -> Analysis {
        let mut analysis = self.analyse_position(start);
        while analysis.saved().title.is_some() {
            let id = GameId::derived(&["analysis", analysis.saved().id().as_str()]);
            analysis = self.analysis_from(id, start);
        }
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
        let mut analysis = self.analysis_from(id.clone(), *line.start());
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

    pub fn catch_up_on(&mut self, analysis: &mut Analysis) {
        let spare = self.fresh_id();
        if let Some(stored) = self.library.read_game(analysis.saved().id()) {
            analysis.catch_up(stored, spare);
        }
    }

    /// Makes a change on top of whatever another tab has saved, and saves it if it says so.
    pub fn edit_analysis<E>(
        &mut self,
        analysis: &mut Analysis,
        change: impl FnOnce(&mut Analysis) -> Result<bool, E>,
    ) -> Result<(), E> {
        self.catch_up_on(analysis);
        if change(analysis)? {
            analysis.save_to(&mut self.library, self.now);
        }
        Ok(())
    }

    /// An empty name takes the name away.
    pub fn name_analysis(&mut self, analysis: &mut Analysis, name: &str) {
        let Ok(()) = self.edit_analysis(analysis, |it| Ok::<_, Infallible>(it.rename(name)));
    }

    /// In any analysis but the open game's, the player takes the side to move.
    pub fn play_on_in(&mut self, analysis: &Analysis) {
        let game = analysis.tree.game().clone();
        if *analysis.saved().id() == self.open_games_analysis() {
            self.play_on(game);
        } else {
            self.play_on_as_mover(game);
        }
    }

    /// The engine's view of a position is help, if that is the open game's.
    pub fn note_help_with(&mut self, position: &Position) {
        if self.play.is_at_stake(position) {
            self.mark_helped();
        }
    }
}

impl Play {
    /// Whether help would now take something from the player.
    pub fn would_help_cost(&self) -> bool {
        self.would_win_be_rated() && !self.saved().is_blank()
    }

    pub fn would_win_be_rated(&self) -> bool {
        let saved = self.saved();
        let is_rated = saved.counts() && saved.seats().against_computer().is_some();
        is_rated && !self.is_over() && !saved.helped
    }

    pub fn would_engine_cost(&self, position: &Position) -> bool {
        self.is_at_stake(position) && self.would_help_cost()
    }

    fn is_at_stake(&self, position: &Position) -> bool {
        position == self.game().position() && !self.saved().is_blank()
    }
}
