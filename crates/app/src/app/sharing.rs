//! The game on the board, in forms that can travel.

use longhouse_rules::{
    Game,
    record::{self, Details},
};

use super::App;
use crate::{Link, SavedGame, saved::Ending};

impl App {
    /// A link to the whole game. Between two players it carries the id, so that the answering
    /// link extends the game here.
    pub fn game_link(&self) -> Link {
        let id = self
            .shown_save()
            .filter(|saved| saved.computer.is_none())
            .map(|saved| saved.id.clone());
        Link { game: self.game().clone(), computer: None, id }
    }

    /// A link to the position shown, with no moves before it.
    pub fn position_link(&self) -> Link {
        Link { game: Game::from_position(*self.position()), computer: None, id: None }
    }

    /// The game as a record that [`Event::Import`](crate::Event::Import) and other programs read.
    pub fn record(&self) -> String {
        let details = self.shown_save().map(|saved| Details {
            players: saved.players.clone().unwrap_or_default(),
            resigned: saved.ending.and_then(Ending::resigner),
            ..Details::default()
        });
        record::write(self.game(), &details.unwrap_or_default())
    }

    /// The stored form of the game on the board, if it has one.
    pub(super) fn shown_save(&self) -> Option<&SavedGame> {
        self.scene.own_game().is_none().then_some(&self.play.saved)
    }
}
