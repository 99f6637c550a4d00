//! Games that arrive in a link or a record. None of them ever shortens a stored game.

use super::Profile;
use crate::{
    link::Link,
    play::Play,
    saved::{GameId, SavedGame},
    setup::Seats,
};

/// How a link stood to the games that were here.
pub(crate) enum Arrival {
    /// It is a new game, or adds no move to a stored one.
    Opened,
    /// It brought a stored game's next moves.
    Extended,
    /// The stored game has gone on since this ply.
    Outdated(usize),
    /// It contradicts the stored game, and is now a game of its own.
    Branched,
}

impl Profile {
    pub fn open_link(&mut self, link: Link) -> Arrival {
        let id = link.id.clone().unwrap_or_else(|| self.fresh_id());
        if self.library.read_game(&id).is_none() && !self.library.is_unreadable(&id) {
            let play = self.play_from(id, link);
            self.begin_with(play);
            return Arrival::Opened;
        }
        let plies = link.game.plies();
        match self.library.game(&id).and_then(Play::resume) {
            Some(mut play) if play.leads_to(&link) && play.is_behind(&link) => {
                let has_moved = plies > play.game().plies();
                play.extend_to(link, self.now);
                self.begin_with(play);
                if has_moved { Arrival::Extended } else { Arrival::Opened }
            }
            Some(play) if play.leads_to(&link) => {
                self.put_on_board(play);
                Arrival::Opened
            }
            Some(play) if play.has_passed(&link) => {
                self.put_on_board(play);
                Arrival::Outdated(plies)
            }
            stored => {
                let play = self.play_from(id, link);
                self.open_copy_of(play);
                if stored.is_some() { Arrival::Branched } else { Arrival::Opened }
            }
        }
    }

    fn play_from(&mut self, id: GameId, link: Link) -> Play {
        let seats = link.setup().map_or(Seats::TWO_PEOPLE, |setup| self.seats_for(setup));
        Play::from_link(id, link, seats)
    }

    /// The copy that the same link made before, if that still has its moves, or else a new one.
    fn open_copy_of(&mut self, mut play: Play) {
        loop {
            play.become_copy(play.saved().branch_id());
            match self.library.read_game(play.id()).map(|copy| copy.covers(play.saved())) {
                Some(true) if self.open(play.id()) => return,
                None if !self.library.is_unreadable(play.id()) => return self.begin_with(play),
                _ => {}
            }
        }
    }

    pub fn import(&mut self, json: &str) -> Option<()> {
        let mut saved = SavedGame::from_json(json).ok()?;
        saved.id = self.fresh_id();
        Play::resume(&saved).map(|play| self.begin_with(play))
    }
}
