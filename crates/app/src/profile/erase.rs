//! Deleting a game, and resetting the records.

use super::{Profile, Switch};
use crate::saved::{GameId, SavedGame};

impl Profile {
    pub fn delete(&mut self, id: &GameId) {
        let Some(game) = self.library.read_game(id) else { return };
        match game.score {
            // A result that has counted stays in the records.
            Some(score) => {
                let mut result = game.reduced_to(score);
                result.stamp(result.updated);
                self.library.put(result);
            }
            None => self.library.delete(id),
        }
        if id == self.play.id() {
            self.replace_open_game();
        }
    }

    fn replace_open_game(&mut self) {
        self.open_something_of(self.play.family());
        self.switch = Some(Switch::Deleted);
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
                self.library.delete(&id);
            }
        }
    }

    /// Erases all results and the finished games that they came from, the open one too.
    pub fn reset_records(&mut self) {
        self.library.read_all();
        let is_tallied = |game: &&SavedGame| {
            game.score.is_some() || (game.friend.is_some() && game.awaiting().is_none())
        };
        let scored: Vec<_> = self.library.games().filter(is_tallied).cloned().collect();
        for mut game in scored {
            if game.ending.is_some() {
                self.library.delete(&game.id);
            } else {
                game.strike_score();
                game.stamp(game.updated);
                self.library.put(game);
            }
        }
        if self.play.is_over() && self.library.game(self.play.id()).is_none() {
            self.replace_open_game();
        }
    }
}
