//! Deleting games, and resetting the stats. Nothing else erases what the player has made.

use super::{Profile, Switch};
use crate::saved::{GameId, SavedGame};

impl Profile {
    /// A result that has counted stays in the stats, unless the player asks otherwise.
    pub fn delete(&mut self, id: &GameId, with_result: bool) {
        self.mark_deleted(id, with_result);
        if id == self.play.id() {
            self.replace_open_game();
        }
    }

    fn replace_open_game(&mut self) {
        self.open_something_of(self.play.family());
        self.switch = Some(Switch::Deleted);
    }

    fn mark_deleted(&mut self, id: &GameId, with_result: bool) {
        if let Some(game) = self.library.read_game(id) {
            let rest = if with_result { game.tombstone() } else { game.deleted() };
            self.library.put(rest);
        }
    }

    /// The finished games that can be replayed, the oldest first. The open one is not among them.
    pub fn old_games(&self) -> Vec<GameId> {
        let is_old = |game: &&SavedGame| {
            game.is_finished() && game.has_moves() && game.id != *self.play.id()
        };
        self.library.listed().into_iter().rev().filter(is_old).map(|it| it.id.clone()).collect()
    }

    /// Tells how many there were.
    pub fn delete_oldest(&mut self, count: usize, with_results: bool) -> usize {
        self.library.read_all();
        let mut oldest = self.old_games();
        oldest.truncate(count);
        oldest.iter().for_each(|id| self.mark_deleted(id, with_results));
        oldest.len()
    }

    /// The open copy takes the place of any that an earlier Undo made at the same point.
    pub(super) fn delete_identical_copies(&mut self) {
        let ours = self.play.saved();
        let is_identical = |game: &SavedGame| {
            game.id != ours.id
                && (game.origin, &game.moves, &game.comments)
                    == (ours.origin, &ours.moves, &ours.comments)
                && ours.covers(game)
        };
        let known: Vec<_> = self
            .library
            .games()
            .filter(|game| is_identical(game))
            .map(|game| game.id.clone())
            .collect();
        for id in known {
            // Another tab may have played on in it.
            if self.library.read_game(&id).is_some_and(is_identical) {
                self.library.remove(&id);
            }
        }
    }

    /// Erases all results and the finished games that they came from, the open one too.
    pub fn reset_stats(&mut self) {
        self.library.read_all();
        let is_tallied = |game: &&SavedGame| game.has_result() && game.awaiting().is_none();
        let tallied: Vec<_> = self.library.games().filter(is_tallied).cloned().collect();
        for mut game in tallied {
            self.library.put(game.tombstone());
            // It goes on under another id, or a backup would take its result from other devices too.
            if game.ending.is_none() && game.has_moves() {
                if game.id == *self.play.id() {
                    self.go_on_in_copy();
                } else {
                    game.become_copy(self.fresh_id());
                    self.keep(game);
                }
            }
        }
        if self.play.is_over() && self.library.was_deleted(self.play.id()) {
            self.replace_open_game();
        }
    }
}
