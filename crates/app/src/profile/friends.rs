//! Games with a friend by link: starting one, and opening the links that go back and forth.

use longhouse_rules::{Game, Side};

use super::{Arrival, Profile};
use crate::{
    profile::play::{Fit, Play},
    saved::{self, GameId, SavedGame},
    share::link::Link,
};

impl Profile {
    /// `names` are by side.
    pub fn invite(&mut self, game: Game, friend: Side, names: [Option<String>; 2]) {
        let id = self.fresh_id();
        self.begin_with(Play::inviting(id, game, friend, names));
    }

    pub fn mark_sent(&mut self) {
        self.edit(|play, _| play.mark_sent());
    }

    pub fn set_own_name(&mut self, typed: &str) {
        self.edit(|play, _| play.set_own_name(saved::name(typed)));
    }

    /// Tells whether the open game is by link, and so has one. The friend may have offered it already.
    pub(super) fn offer_return_game(&mut self) -> bool {
        let mut id = self.play.id().clone();
        loop {
            // Both friends arrive at the same id. One that a deleted game has is passed over.
            id = GameId::derived(&["rematch", id.as_str()]);
            let Some(play) = self.play.return_game(id.clone()) else { return false };
            if self.library.read_game(&id).is_none() {
                self.begin_with(play);
                return true;
            }
            if self.open(&id) {
                return true;
            }
        }
    }

    /// `None` if the id is taken by something else.
    pub(super) fn open_friends_link(&mut self, id: &GameId, link: &Link) -> Option<Arrival> {
        let (sender, is_unreadable) =
            (link.friend?, self.library.read_game(id).is_none() && self.library.is_unreadable(id));
        if self.library.was_deleted(id) {
            return Some(Arrival::Deleted);
        }
        let stored = self.library.game(id);
        if is_unreadable || stored.is_some_and(|game| game.friend.is_none() && !game.is_deleted()) {
            return None;
        }
        let Some(stored) = stored.filter(|game| game.has_moves()) else {
            return Some(self.open_unknown_game(id, link, sender));
        };
        let play = Play::resume(stored)?;
        Some(self.open_known_game(play, link, sender))
    }

    fn open_known_game(&mut self, mut play: Play, link: &Link, sender: Side) -> Arrival {
        let (before, changes_sides) = (play.saved().clone(), play.is_on_wrong_side_for(link));
        if changes_sides {
            if play.has_unsent_step() && !play.leads_to(link) {
                self.keep_as_copy(&before);
            }
            play.change_sides(self.now);
        }
        let (fit, plies) = (play.fit(link), play.game().plies());
        play.take_in(link, fit, self.now);
        let is_seated = before.friend.is_some_and(|friend| friend.seated);
        let arrival = match fit {
            Fit::PartsAfter(plies) => {
                self.keep_as_copy(Play::invited(before.id.clone(), link, sender).saved());
                Arrival::Contradicts(plies)
            }
            Fit::CrossesMove => Arrival::Crossed,
            _ if changes_sides => Arrival::OtherSide,
            _ if play.game().plies() > plies => Arrival::Extended,
            _ if is_seated && play.seats().is_played_here(sender) => Arrival::Own,
            Fit::Old if link.game.plies() > plies => Arrival::Crossed,
            Fit::Old => Arrival::Old,
            Fit::Current => Arrival::Opened,
        };
        if *play.saved() == before {
            self.put_on_board(play)
        } else {
            self.begin_with(play)
        }
        arrival
    }

    /// The player wants the deleted game that a friend's link is of.
    pub fn bring_back(&mut self, link: &Link) {
        if let Some((id, sender)) = link.id.as_ref().zip(link.friend)
            && self.library.read_game(id).is_some_and(SavedGame::is_deleted)
        {
            self.open_unknown_game(id, link, sender);
        }
    }

    /// If only its moves are gone, its side and its result stay.
    fn open_unknown_game(&mut self, id: &GameId, link: &Link, sender: Side) -> Arrival {
        let result = self.library.game(id).and_then(|game| game.friend.zip(game.ending));
        let play = Play::invited(id.clone(), link, result.map_or(sender, |(it, _)| it.side));
        if result.is_some_and(|(_, ending)| link.ending() != Some(ending)) {
            self.open_copy_of(play);
        } else {
            self.begin_with(play);
        }
        Arrival::Extended
    }

    /// The link's line becomes the game, and the one that was stored becomes the copy.
    pub fn accept_friends_version(&mut self, link: &Link) {
        self.keep_as_copy(&self.play.saved().clone());
        self.edit(|play, now| play.replace_with(link, now));
        let spare = copy_of(self.play.saved());
        if self.library.read_game(&spare.id).is_some_and(|kept| spare.covers(kept)) {
            self.library.remove(&spare.id);
        }
    }

    fn keep_as_copy(&mut self, game: &SavedGame) {
        let mut copy = copy_of(game);
        while let Some(taken) = self.library.read_game(&copy.id) {
            if taken.covers(&copy) {
                return;
            }
            copy.id = copy.branch_id();
        }
        self.keep(copy);
    }
}

/// Two lines may differ in their result alone, so that goes into the id.
fn copy_of(game: &SavedGame) -> SavedGame {
    let (mut copy, winner) = (game.branch(), game.ending.and_then(|ending| ending.winner()));
    let winner = winner.map_or("", |side| side.name(game.variant().family()));
    copy.id = GameId::derived(&[copy.id.as_str(), winner]);
    copy
}
