//! Stepping through a game without changing it.

use longhouse_rules::Game;

use crate::interface::{event::Command, view::Availability};

/// It keeps to the latest position, unless it was sent to an earlier one.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor(Option<usize>);

impl Cursor {
    pub fn at(ply: usize, game: &Game) -> Self {
        Self(Some(ply).filter(|&ply| ply < game.plies()))
    }

    pub fn earlier(self) -> Option<usize> {
        self.0
    }

    pub fn ply(self, game: &Game) -> usize {
        self.0.unwrap_or(game.plies())
    }

    /// Hides all but the four commands that step.
    pub fn availability(self, command: Command, game: &Game) -> Availability {
        match command {
            Command::First | Command::PreviousMove => Availability::enabled_if(self.ply(game) > 0),
            Command::NextMove | Command::Last => Availability::enabled_if(self.0.is_some()),
            _ => Availability::Hidden,
        }
    }

    pub fn step(&mut self, command: Command, game: &Game) {
        let ply = match command {
            Command::First => 0,
            Command::PreviousMove => self.ply(game).saturating_sub(1),
            Command::NextMove => self.ply(game) + 1,
            Command::Last => game.plies(),
            _ => return,
        };
        *self = Self::at(ply, game);
    }
}
