//! The open game, when it is played with a friend by link.

use longhouse_rules::{Game, Side};

use super::{Play, begins_with};
use crate::{
    game::{clock::Millis, ending::Ending, setup::Seats},
    saved::{Awaiting, Friend, GameId, Origin},
    share::link::Link,
};

/// How a friend's link stands to the stored game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    /// Its moves are the same, or go further.
    Current,
    Old,
    /// They part after so many plies, in the next move or in the result.
    PartsAfter(usize),
}

impl Play {
    /// One that the player starts, and has yet to tell the friend of.
    pub fn inviting(id: GameId, game: Game, friend: Side, names: [Option<String>; 2]) -> Self {
        let mut play = Self::new(id, game, Seats::TWO_PEOPLE, Origin::Here);
        play.saved.friend = Some(Friend { side: friend, shared: None, seated: true });
        play.saved.players = Some(names).filter(|names| names.iter().any(Option::is_some));
        play
    }

    /// One that a link brings to a browser which lacks it.
    pub fn invited(id: GameId, link: &Link, friend: Side) -> Self {
        let mut play = Self::inviting(id, link.game.clone(), friend, link.names.clone());
        play.saved.ending = link.ending();
        play.saved.friend = Some(Friend { side: friend, shared: Some(steps(link)), seated: false });
        play
    }

    /// The same friends with their sides swapped, under an id that both of them arrive at.
    pub fn return_game(&self) -> Option<Self> {
        let id = GameId::derived(&["rematch", self.id().as_str()]);
        let [first, second] = self.saved.players.clone().unwrap_or_default();
        let game = Game::from_position(*self.game.start());
        Some(Self::inviting(id, game, !self.saved.friend?.side, [second, first]))
    }

    /// What the friend has to open.
    pub fn link_for_friend(&self) -> Option<Link> {
        let mut link = Link::to(self.game.clone());
        (link.id, link.friend) = (Some(self.id().clone()), Some(!self.saved.friend?.side));
        link.forfeit = self.saved.forfeit();
        link.names = self.saved.players.clone().unwrap_or_default();
        Some(link)
    }

    /// Whether it has come from a friend, and the player has yet to make a first move.
    pub fn is_invitation(&self) -> bool {
        self.saved.awaiting() == Some(Awaiting::Move)
            && self.game.plies() <= 1
            && self.saved.friend.is_some_and(|friend| friend.shared.is_some())
    }

    /// Whether help has to wait.
    pub fn is_contested(&self) -> bool {
        self.saved.friend.is_some() && !self.is_over()
    }

    /// Whether there is a link to send, or to send again.
    pub fn can_send(&self) -> bool {
        self.saved.friend.is_some() && self.saved.awaiting() != Some(Awaiting::Move)
    }

    pub fn mark_sent(&mut self) {
        let steps = self.saved.steps();
        self.saved.friend.iter_mut().for_each(|friend| friend.shared = Some(steps));
    }

    pub(super) fn has_unsent_step(&self) -> bool {
        self.saved.awaiting() == Some(Awaiting::Sending) && self.saved.steps() > 0
    }

    pub(super) fn take_seat(&mut self) {
        self.saved.friend.iter_mut().for_each(|friend| friend.seated = true);
    }

    pub fn fit(&self, link: &Link) -> Fit {
        let [ours, theirs] = [self.saved.ending, link.ending()].map(|it| it.map(Ending::winner));
        let is_one_line =
            begins_with(&link.game, &self.game) || begins_with(&self.game, &link.game);
        if !is_one_line || ours.zip(theirs).is_some_and(|(ours, theirs)| ours != theirs) {
            let pairs = self.game.positions().iter().zip(link.game.positions());
            Fit::PartsAfter(
                pairs.take_while(|(ours, theirs)| ours == theirs).count().saturating_sub(1),
            )
        } else if theirs.is_none() && steps(link) < self.saved.steps() {
            Fit::Old
        } else {
            Fit::Current
        }
    }

    /// Takes what a link adds, unless they part. A resignation stands though a move crossed it.
    pub fn take_in(&mut self, link: &Link, now: Millis) {
        let is_result_known = link.ending().is_some() || self.saved.awaiting().is_none();
        let is_news = link.game.plies() > self.game.plies();
        let may_reseat = is_news || !self.is_over();
        if is_news {
            self.game = link.game.clone();
        }
        let ending = Ending::of(&self.game, None).or(self.saved.ending).or(link.ending());
        self.note_change(ending, now);
        let told = if is_result_known { self.saved.steps() } else { steps(link) };
        if let Some((friend, sender)) = self.saved.friend.as_mut().zip(link.friend) {
            friend.shared = friend.shared.max(Some(told));
            if may_reseat && !friend.seated {
                friend.side = sender;
            }
        }
    }

    /// Gives up its own moves and result for a link's.
    pub fn replace_with(&mut self, link: &Link, now: Millis) {
        self.game = link.game.clone();
        self.note_change(link.ending(), now);
        self.mark_sent();
    }
}

fn steps(link: &Link) -> usize {
    link.game.plies() + usize::from(link.forfeit.is_some())
}
