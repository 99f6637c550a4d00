//! Games that arrive in a link or a record. None of them ever shortens a stored game.

use super::Profile;
use crate::{
    game::setup::Seats,
    profile::play::Play,
    saved::{GameId, SavedGame},
    share::link::Link,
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
    /// It is the player's own link to a friend.
    Own,
    /// It is for the side that the player was not thought to have.
    OtherSide,
    /// It is a friend's, and the game has gone on since.
    Old,
    /// It has a move or a resignation, and the other was on its way.
    Crossed,
    /// It is a friend's, of a game that the player deleted. Nothing was opened.
    Deleted,
    /// It is a friend's, and parts from the stored game after so many plies.
    Contradicts(usize),
}

pub(crate) enum ImportError {
    Damaged,
    NoRoom,
}

impl Profile {
    pub fn open_link(&mut self, link: Link) -> Arrival {
        let Some(id) = link.id.clone() else {
            self.open_nameless(link);
            return Arrival::Opened;
        };
        if let Some(arrival) = self.open_friends_link(&id, &link) {
            return arrival;
        }
        let is_free = |game: &SavedGame| game.is_deleted() && !game.has_result();
        if self.library.read_game(&id).is_none_or(is_free) && !self.library.is_unreadable(&id) {
            let play = self.play_from(id, link);
            self.begin_with(play);
            return Arrival::Opened;
        }
        let plies = link.game.plies();
        match self.library.game(&id).filter(|game| game.friend.is_none()).and_then(Play::resume) {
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

    fn open_nameless(&mut self, link: Link) {
        if let Some(friend) = link.friend {
            return self.invite(link.game, friend, link.names);
        }
        let play = self.play_from(id_of(&link), link);
        let mut saved = play.saved().clone();
        if saved.is_blank() {
            saved.id = self.fresh_id();
        }
        if !self.open_again(&mut saved) {
            self.open_new(&saved);
            self.play.start_clocks();
        }
    }

    /// Opens what the same link or record made before, unless that has been played on in. If there
    /// is none, it gives the game an id that is free.
    fn open_again(&mut self, saved: &mut SavedGame) -> bool {
        loop {
            let is_same = |game: &SavedGame| game.covers(saved) && saved.covers(game);
            match self.library.read_game(&saved.id).map(is_same) {
                Some(true) if self.open(&saved.id) => return true,
                None if !self.library.is_unreadable(&saved.id) => return false,
                _ => saved.id = saved.branch_id(),
            }
        }
    }

    fn open_new(&mut self, saved: &SavedGame) -> Option<()> {
        Play::resume(saved).map(|play| self.begin_with(play))
    }

    fn play_from(&mut self, id: GameId, link: Link) -> Play {
        let seats = link.setup.map_or(Seats::TWO_PEOPLE, |setup| self.seats_for(setup));
        Play::from_link(id, link, seats)
    }

    /// The copy that the same link made before, if that still has its moves, or else a new one.
    pub(super) fn open_copy_of(&mut self, mut play: Play) {
        loop {
            play.become_copy(play.saved().branch_id());
            match self.library.read_game(play.id()).map(|copy| copy.covers(play.saved())) {
                Some(true) if self.open(play.id()) => return,
                None if !self.library.is_unreadable(play.id()) => return self.begin_with(play),
                _ => {}
            }
        }
    }

    pub fn import(&mut self, json: &str) -> Result<(), ImportError> {
        let mut saved = SavedGame::from_json(json).map_err(|_| ImportError::Damaged)?;
        saved.id = GameId::derived(&["import", json]);
        if self.open_again(&mut saved) {
            Ok(())
        } else if self.has_room_for_entry(json) {
            self.open_new(&saved).ok_or(ImportError::Damaged)
        } else {
            Err(ImportError::NoRoom)
        }
    }
}

/// A link without an id gets the same one each time.
pub(super) fn id_of(link: &Link) -> GameId {
    link.id.clone().unwrap_or_else(|| GameId::derived(&["link", &link.fragment()]))
}
