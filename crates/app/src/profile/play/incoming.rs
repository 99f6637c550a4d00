//! What a friend's link does to the stored game.

use longhouse_rules::{Game, Side};

use super::{Play, begins_with};
use crate::{
    game::{clock::Millis, ending::Ending},
    share::link::Link,
};

/// How a friend's link stands to the stored game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    /// Its moves are the same, or go further.
    Current,
    /// The game has gone on since, or was given up before the link's last move.
    Old,
    /// It has a resignation, made before the stored game's last move.
    CrossesMove,
    /// They part after so many plies, in the next move or in the result.
    PartsAfter(usize),
}

impl Play {
    /// Whether the player's side is only a guess, and the link is better evidence.
    pub fn is_on_wrong_side_for(&self, link: &Link) -> bool {
        let Some(friend) = self.saved.friend.filter(|friend| !friend.seated) else { return false };
        let is_untouched = !self.is_over() && !self.has_unsent_step();
        link.friend != Some(friend.side) && (is_untouched || Some(link.steps()) > friend.shared)
    }

    /// Takes back whatever was played for the wrong side.
    pub fn change_sides(&mut self, now: Millis) {
        if self.has_unsent_step() {
            self.game.truncate(self.saved.friend.and_then(|friend| friend.shared).unwrap_or(0));
            self.note_change(None, now);
        }
        self.saved.friend.iter_mut().for_each(|friend| friend.side = !friend.side);
    }

    pub fn fit(&self, link: &Link) -> Fit {
        let [ours, theirs] = [self.saved.ending, link.ending()].map(|it| it.map(Ending::winner));
        let pairs = self.game.positions().iter().zip(link.game.positions());
        let common = pairs.take_while(|(ours, theirs)| ours == theirs).count().saturating_sub(1);
        let is_one_line =
            begins_with(&link.game, &self.game) || begins_with(&self.game, &link.game);
        if !is_one_line || ours.zip(theirs).is_some_and(|(ours, theirs)| ours != theirs) {
            return Fit::PartsAfter(common);
        }
        // A resignation ends the game where it was made, since that is all that both are sure to hear.
        let crossing = |game: &Game, loser: Side, fit| {
            let is_crossing = matches!(&game.turns()[common..], [it] if it.piece.side() != loser);
            if is_crossing { fit } else { Fit::PartsAfter(common) }
        };
        match (self.saved.forfeit(), link.forfeit) {
            (None, Some(forfeit)) if self.game.plies() > common => {
                crossing(&self.game, forfeit.loser, Fit::CrossesMove)
            }
            (Some(forfeit), None) if link.game.plies() > common && !self.has_unsent_step() => {
                crossing(&link.game, forfeit.loser, Fit::Old)
            }
            _ if theirs.is_none() && link.steps() < self.saved.steps() => Fit::Old,
            _ => Fit::Current,
        }
    }

    pub fn take_in(&mut self, link: &Link, fit: Fit, now: Millis) {
        match fit {
            Fit::Current => self.extend_by(link, now),
            Fit::CrossesMove => {
                if let Some(mv) = self.game.moves().last() {
                    let note = format!("{} crossed the resignation.", mv.label());
                    self.saved.comments.push((link.game.plies(), note));
                }
                self.replace_with(link, now);
            }
            Fit::Old if link.steps() <= self.saved.steps() => self.note_shared(link.steps()),
            Fit::Old | Fit::PartsAfter(_) => {}
        }
    }

    fn extend_by(&mut self, link: &Link, now: Millis) {
        if link.game.plies() > self.game.plies() {
            self.game = link.game.clone();
        }
        let ending = Ending::of(&self.game, None).or(self.saved.ending).or(link.ending());
        self.note_change(ending, now);
        self.note_shared(if link.ending().is_some() { self.saved.steps() } else { link.steps() });
        self.take_senders_name(link);
    }

    /// Gives up its own moves and result for a link's.
    pub fn replace_with(&mut self, link: &Link, now: Millis) {
        self.game = link.game.clone();
        self.note_change(link.ending(), now);
        self.saved.friend.iter_mut().for_each(|friend| friend.shared = Some(link.steps()));
        self.take_senders_name(link);
    }

    fn note_shared(&mut self, steps: usize) {
        self.saved.friend.iter_mut().for_each(|it| it.shared = it.shared.max(Some(steps)));
    }

    /// Each player has the last word on their own name.
    fn take_senders_name(&mut self, link: &Link) {
        let Some(sender) = link.friend.filter(|&it| !self.seats().is_played_here(it)) else {
            return;
        };
        if let Some(name) = &link.names[sender.index()] {
            self.set_name(sender, Some(name.clone()));
        }
    }
}
