//! Two players at one device: their names and seats, and the next game between them.

use super::Profile;
use crate::{
    game::{
        setup::Seats,
        table::{Company, Round},
    },
    profile::play::Play,
    saved::{self, GameId, SavedGame},
};

impl Profile {
    pub fn company(&self) -> Company {
        let recent = self.library.recent();
        let names = recent.players.clone().unwrap_or_default().map(Option::unwrap_or_default);
        Company { names, is_face_to_face: recent.face_to_face }
    }

    pub fn remember_company(&mut self, company: &Company) {
        let players = saved::players(company.names.each_ref().map(|name| saved::name(name)));
        self.library.update_recent(|recent| recent.players = players);
        self.sit(company.is_face_to_face);
    }

    pub fn sit(&mut self, is_face_to_face: bool) {
        self.library.update_recent(|recent| recent.face_to_face = is_face_to_face);
    }

    pub fn agree_draw(&mut self) -> Option<()> {
        self.edit(Play::agree_draw)
    }

    /// The same game again, or after a match, another match.
    pub(super) fn rematch_at_table(&mut self) {
        let (id, round) = (self.fresh_id(), self.play.saved().round);
        self.begin_next_at_table(id, round.is_some(), round.map(|_| Round::FIRST));
    }

    /// It makes a match of the open game, and may have been begun already.
    pub fn play_second_game(&mut self) {
        let mut id = second_game_id(self.play.id());
        while self.library.read_game(&id).is_some() || self.library.is_unreadable(&id) {
            if self.open(&id) {
                return;
            }
            id = second_game_id(&id);
        }
        self.begin_next_at_table(id, true, Some(Round::second(self.play.saved().win())));
    }

    /// Whether it is a match's first game, and the second has yet to begin.
    pub fn is_between_games(&self, game: &SavedGame) -> bool {
        game.round == Some(Round::FIRST)
            && game.ending.is_some()
            && self.library.game(&second_game_id(&game.id)).is_none()
    }

    /// Names and handicaps go with the players. A record's are not theirs.
    fn begin_next_at_table(&mut self, id: GameId, swaps_sides: bool, round: Option<Round>) {
        let last = Some(self.play.saved()).filter(|saved| saved.is_at_table());
        let control = last.and_then(SavedGame::time_control).map(|it| it.swapped_if(swaps_sides));
        let mut players = last.and_then(|saved| saved.players.clone());
        players.iter_mut().filter(|_| swaps_sides).for_each(|names| names.swap(0, 1));
        let (game, origin) = self.next_start();
        let play = Play::new(id, game, Seats::TWO_PEOPLE, origin);
        self.begin_with(play.timed(control).between(players, round));
    }
}

/// Two tabs or two devices arrive at the same one.
fn second_game_id(first: &GameId) -> GameId {
    GameId::derived(&["match", first.as_str()])
}
