//! The game on the board, in forms that can travel.

use longhouse_rules::{
    Game,
    record::{Details, Record},
};

use super::App;
use crate::{
    clock::Millis,
    link::Link,
    saved::{Ending, Origin, SavedGame},
};

impl App {
    /// A link to the whole game. Between two players it carries the id, so that the answering
    /// link extends the game here.
    pub fn game_link(&self) -> Link {
        let mut link = Link::to(self.shown().game.clone());
        let Some(saved) = self.shown_save() else { return link };
        link.id = saved.seats.are_both_here().then(|| saved.id.clone());
        link.resigned = saved.ending.and_then(Ending::loser_off_the_board);
        link.forfeit = saved.forfeit;
        link
    }

    /// A link to the position shown, with no moves before it.
    pub fn position_link(&self) -> Link {
        Link::to(Game::from_position(*self.shown().position()))
    }

    /// The game as a record that [`Event::Import`](crate::Event::Import) and other programs read.
    /// It has a date only if it came with one: the app has no calendar.
    pub fn record(&self) -> String {
        self.dated_record(|_| None)
    }

    /// The [record](Self::record), in which a game played here has the date of its last move.
    #[doc(hidden)]
    pub fn dated_record(&self, date_of: impl Fn(Millis) -> Option<String>) -> String {
        let mut record = Record::new(self.shown().game.clone());
        if let Some(saved) = self.shown_save() {
            let played = (saved.origin != Origin::Import).then_some(saved.updated);
            record.details = Details {
                players: saved.players.clone().unwrap_or_default(),
                date: saved.date.clone().or_else(|| played.and_then(date_of)),
                resigned: saved.ending.and_then(Ending::loser_off_the_board),
            };
            (record.forfeit, record.comments) = (saved.forfeit, saved.comments.clone());
        }
        record.to_string()
    }

    /// The stored form of the game on the board, if it has one.
    fn shown_save(&self) -> Option<&SavedGame> {
        self.scenes.top().own_game().is_none().then(|| self.profile.play().saved())
    }
}
