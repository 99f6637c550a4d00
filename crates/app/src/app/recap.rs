//! A quick reply replaces the status line before a screen reader has read the player's own move,
//! so that move is told again with the reply.

use super::App;
use crate::{interface::event::Event, wording};

impl App {
    /// Empty unless the board shows the reply to the player's latest move.
    pub(super) fn recap(&self) -> String {
        let turn = self.answered_ply().map(|ply| &self.shown().game.turns()[ply]);
        turn.map(|turn| wording::moves::own_turn(turn) + " ").unwrap_or_default()
    }

    /// Once the player does anything else, it has been heard or is of no interest.
    pub(super) fn forget_recap_on(&mut self, event: &Event) {
        match event {
            Event::Wake | Event::Worker(_) | Event::StoreChanged(_) => {}
            Event::Hover(_) if self.answered_ply().is_none() => {}
            _ => self.moved_at = None,
        }
    }

    fn answered_ply(&self) -> Option<usize> {
        self.moved_at.filter(|ply| ply + 2 == self.shown().ply)
    }
}
