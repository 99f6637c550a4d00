//! Making room for play in a full store.

use super::{
    Library,
    write::{Batch, keys_and_texts},
};
use crate::saved::{game::SavedGame, id::GameId, store::StoreError};

impl Library {
    /// Drops the oldest finished games' moves, but only while that is sure to save a game.
    pub(super) fn make_room(&mut self, in_use: &GameId) -> Result<(), StoreError> {
        self.read_all();
        let spare = self.listed().into_iter().filter(|game| self.can_spare_moves(game, in_use));
        let mut spare: Vec<_> = spare.map(|game| (game.id.clone(), bytes_of_moves(game))).collect();
        let mut room: usize = spare.iter().map(|(_, bytes)| bytes).sum();
        while let Some((id, bytes)) = spare.pop().filter(|_| self.least_room_needed() <= room) {
            room -= bytes;
            self.drop_moves(&id, in_use)?;
            if self.flush_games().is_ok() {
                return Ok(());
            }
        }
        Err(StoreError::Full)
    }

    fn can_spare_moves(&self, game: &SavedGame, in_use: &GameId) -> bool {
        game.can_do_without_moves() && game.id != *in_use && !self.unsaved.contains_key(&game.id)
    }

    /// The fewest bytes that would let in one more of the unsaved games.
    fn least_room_needed(&mut self) -> usize {
        let growths = self.unsaved_ids().into_iter().map(|id| {
            let batch = self.batch_for(&id);
            self.store.growth(&keys_and_texts(&batch))
        });
        growths.min().unwrap_or(usize::MAX)
    }

    fn drop_moves(&mut self, id: &GameId, in_use: &GameId) -> Result<(), StoreError> {
        // Another tab may have reopened it.
        self.refresh(id);
        if let Some(game) = self.game(id).filter(|game| self.can_spare_moves(game, in_use)) {
            let batch = Batch::from([(id.clone(), game.without_moves())]);
            self.store.write(&keys_and_texts(&batch))?;
            self.note_written(batch);
            self.has_dropped_moves = true;
        }
        Ok(())
    }
}

fn bytes_of_moves(game: &SavedGame) -> usize {
    game.move_text().len()
}
