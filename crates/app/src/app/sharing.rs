//! The game on the board, in forms that can travel.

use longhouse_rules::{
    Game, Side,
    record::{self, Details},
};

use super::App;
use crate::{Link, SavedGame};

impl App {
    /// A link to the whole game. Between two players it carries the id, so that the answering
    /// link extends the game here.
    pub fn game_link(&self) -> Link {
        let id = self
            .shown_save()
            .filter(|saved| saved.computer.is_none())
            .map(|saved| saved.id.clone());
        Link { id, resigned: self.resigner(), ..Link::to(self.game().clone()) }
    }

    /// A link to the position shown, with no moves before it.
    pub fn position_link(&self) -> Link {
        Link::to(Game::from_position(*self.position()))
    }

    /// The game as a record that [`Event::Import`](crate::Event::Import) and other programs read.
    pub fn record(&self) -> String {
        let players = self.shown_save().and_then(|saved| saved.players.clone()).unwrap_or_default();
        record::write(
            self.game(),
            &Details { players, resigned: self.resigner(), ..Details::default() },
        )
    }

    fn resigner(&self) -> Option<Side> {
        self.shown_save()?.ending?.resigner()
    }

    /// The stored form of the game on the board, if it has one.
    fn shown_save(&self) -> Option<&SavedGame> {
        self.scene.own_game().is_none().then_some(&self.play.saved)
    }
}
