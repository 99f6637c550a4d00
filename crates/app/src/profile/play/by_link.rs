//! The open game, when it is played with a friend by link.

use longhouse_rules::{Game, Side};

use super::Play;
use crate::{
    game::setup::Seats,
    saved::{self, Awaiting, Friend, GameId, Origin},
    share::link::Link,
};

impl Play {
    /// One that the player starts, and has yet to tell the friend of.
    pub fn inviting(id: GameId, game: Game, friend: Side, names: [Option<String>; 2]) -> Self {
        let mut play = Self::new(id, game, Seats::TWO_PEOPLE, Origin::Here);
        play.saved.friend =
            Some(Friend { side: friend, shared: None, seated: true, inviter: Some(!friend) });
        play.saved.players = saved::players(names);
        play
    }

    /// One that a link brings to a browser which lacks it.
    pub fn invited(id: GameId, link: &Link, friend: Side) -> Self {
        let mut play = Self::inviting(id, link.game.clone(), friend, link.names.clone());
        play.saved.ending = link.ending();
        let (shared, inviter) = (Some(link.steps()), link.inviter.or(link.friend));
        play.saved.friend = Some(Friend { side: friend, shared, seated: false, inviter });
        play
    }

    /// The same friends with their sides swapped.
    pub fn return_game(&self, id: GameId) -> Option<Self> {
        let [first, second] = self.saved.players.clone().unwrap_or_default();
        let game = Game::from_position(*self.game.start());
        Some(Self::inviting(id, game, !self.saved.friend?.side, [second, first]))
    }

    /// What the friend has to open.
    pub fn link_for_friend(&self) -> Option<Link> {
        let (mut link, friend) = (Link::to(self.game.clone()), self.saved.friend?);
        (link.id, link.friend) = (Some(self.id().clone()), Some(!friend.side));
        link.forfeit = self.saved.forfeit();
        link.names = self.saved.players.clone().unwrap_or_default();
        // Only the answer to an empty board could be taken for an invitation.
        link.inviter = Some(friend.side).filter(|_| self.was_invited() && self.game.plies() == 1);
        Some(link)
    }

    /// Whether it has come from a friend, and the player has yet to make a first move.
    pub fn is_invitation(&self) -> bool {
        self.saved.awaiting() == Some(Awaiting::Move)
            && self.game.plies() <= 1
            && self.was_invited()
    }

    pub fn was_invited(&self) -> bool {
        let is_inviter = |it: Friend| it.inviter.map_or(!it.seated, |side| side == it.side);
        self.saved.friend.is_some_and(is_inviter)
    }

    /// Whether help has to wait.
    pub fn is_contested(&self) -> bool {
        self.saved.friend.is_some() && !self.is_over()
    }

    /// Whether there is a link to send, or to send again.
    pub fn can_send(&self) -> bool {
        self.saved.friend.is_some() && self.saved.awaiting() != Some(Awaiting::Move)
    }

    /// Only this settles the player's side: a move that is not sent may be a stray tap.
    pub fn mark_sent(&mut self) {
        let steps = self.saved.steps();
        if let Some(friend) = &mut self.saved.friend {
            (friend.shared, friend.seated) = (Some(steps), true);
        }
    }

    pub fn has_unsent_step(&self) -> bool {
        self.saved.awaiting() == Some(Awaiting::Sending) && self.saved.steps() > 0
    }

    pub fn set_own_name(&mut self, name: Option<String>) {
        if let Some(friend) = self.saved.friend {
            self.set_name(!friend.side, name);
        }
    }

    pub(super) fn set_name(&mut self, side: Side, name: Option<String>) {
        let mut names = self.saved.players.take().unwrap_or_default();
        names[side.index()] = name;
        self.saved.players = saved::players(names);
    }
}
