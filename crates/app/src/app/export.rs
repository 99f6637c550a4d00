//! The game on the board, in forms that can travel.

use longhouse_rules::{
    Game,
    record::{Details, Record},
};

use super::App;
use crate::{
    game::clock::Millis,
    interface::view::{BoardView, Message},
    profile::open_analysis::Analysis,
    saved::{Origin, SavedGame},
    scene::Scene,
    share::link::Link,
};

impl App {
    /// A link to the whole game. Between two players it carries the id, so that the answering
    /// link extends the game here.
    pub fn game_link(&self) -> Link {
        let mut link = Link::to(self.travelling_game().clone());
        let Some(saved) = self.shown_save() else { return link };
        link.id = saved.seats().are_both_here().then(|| saved.id.clone());
        link.forfeit = saved.forfeit();
        link.is_agreed_draw = saved.is_agreed_draw();
        link
    }

    /// What [`Command::Send`](crate::Command::Send) is to send.
    pub fn message(&self) -> Option<Message> {
        self.scenes.top()?.message(self.profile.play())
    }

    /// The position shown and the move that led to it, with no other marks.
    pub fn still_board(&self) -> BoardView {
        BoardView::of(*self.shown().position(), self.shown().last_turn())
    }

    /// A link to the position shown, with no moves before it.
    pub fn position_link(&self) -> Link {
        Link::to(Game::from_position(*self.shown().position()))
    }

    /// The game as a record that [`Reading`](crate::Reading) and other programs read.
    /// It has a date only if it came with one: the app has no calendar.
    pub fn record(&self) -> String {
        self.dated_record(|_| None)
    }

    /// The [record](Self::record), in which a game played here has the date of its last move.
    pub fn dated_record(&self, date_of: impl Fn(Millis) -> Option<String>) -> String {
        let analysis = self.scenes.top().and_then(Scene::analysis).map(Analysis::as_game);
        let Some(saved) = analysis.as_ref().or(self.shown_save()) else {
            return Record::new(self.travelling_game().clone()).to_string();
        };
        let main_line = analysis.as_ref().and_then(SavedGame::replay);
        let mut record = Record::new(main_line.unwrap_or_else(|| self.travelling_game().clone()));
        let is_played_here = saved.origin != Origin::Import && !saved.is_analysis();
        record.details = Details {
            players: saved.players.clone().unwrap_or_default(),
            date: saved.date.clone().or_else(|| date_of(saved.updated).filter(|_| is_played_here)),
        };
        record.forfeit = saved.forfeit();
        record.is_agreed_draw = saved.is_agreed_draw();
        let clocks = saved.clocks.as_ref().zip(self.profile.play().time_left());
        record.clocks = clocks.map(|(clocks, left)| clocks.to_record(&record.game, left));
        (record.comments, record.variations) = (saved.comments.clone(), saved.variations.clone());
        record.to_string()
    }

    fn travelling_game(&self) -> &Game {
        self.scenes.top().and_then(Scene::game_to_share).unwrap_or(self.profile.play().game())
    }

    /// The stored form of the game on the board, if it has one.
    fn shown_save(&self) -> Option<&SavedGame> {
        self.scenes
            .top()
            .and_then(Scene::game_to_share)
            .is_none()
            .then(|| self.profile.play().saved())
    }
}
