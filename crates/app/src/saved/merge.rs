//! Two versions of one game, from two tabs or from a backup. No move of either is lost, and the
//! game counts once.

use super::{
    game::{Origin, SavedGame},
    id::GameId,
};

impl SavedGame {
    /// Whether keeping this game alone would lose nothing of `other`.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        let has_its_moves =
            (self.has_moves() || !other.has_moves()) && self.line().starts_with(other.line());
        // Playing on takes a resignation back.
        let goes_on = other.has_moves() && self.plies() > other.plies();
        (self.start, self.seats()) == (other.start, other.seats())
            && has_its_moves
            && (other.ending.is_none() || self.ending.is_some() || goes_on)
            && (other.score.is_none() || other.score == self.score)
    }

    /// The id of its [branch](Self::branch). It depends on the moves alone, so branching twice
    /// makes one game, in any release.
    pub(crate) fn branch_id(&self) -> GameId {
        GameId::derived(&[self.id.as_str(), &self.move_text()])
    }

    /// The same moves as a game of their own, which does not count.
    pub(crate) fn branch(&self) -> Self {
        Self {
            id: self.branch_id(),
            origin: Origin::Copy,
            score: None,
            friend: None,
            ..self.clone()
        }
    }

    /// What the id should hold, given this stored game and `other`; and a branch if they part ways.
    /// The one that goes further keeps the id, or else the one with a result. A legal game
    /// replaces one that is not.
    pub(super) fn merge(&self, other: &Self) -> (Self, Option<Self>) {
        if self.is_analysis() || other.is_analysis() {
            return self.merge_analysis(other);
        }
        let is_broken = self.moves != other.moves && !self.is_whole();
        let only_other_counts = self.score.is_none() && other.score.is_some();
        let prefers_other =
            is_broken || (!self.covers(other) && (other.covers(self) || only_other_counts));
        let (main, rest) = if prefers_other { (other, self) } else { (self, other) };
        let is_same_line = (&main.moves, main.ending) == (&rest.moves, rest.ending);
        let branch =
            (rest.has_moves() && !is_same_line && !main.covers(rest)).then(|| rest.branch());

        let mut kept = main.clone();
        kept.score = main.score.or(rest.score);
        kept.helped |= rest.helped && kept.ending.is_none() && branch.is_none();
        if let (Some(ours), Some(theirs), None) = (&mut kept.friend, rest.friend, &branch) {
            (ours.shared, ours.seated) =
                (ours.shared.max(theirs.shared), ours.seated || theirs.seated);
        }
        kept.unknown.fill_from(&rest.unknown);
        if kept != *self {
            kept.revision = self.revision.max(other.revision).saturating_add(1);
        }
        (kept, branch)
    }

    /// Two trees become one. If they cannot, the other is kept beside this.
    fn merge_analysis(&self, other: &Self) -> (Self, Option<Self>) {
        match self.with_tree_of(other).filter(|_| self.origin == other.origin) {
            Some(both) if both == *self => (both, None),
            Some(both) => {
                let revision = self.revision.max(other.revision).saturating_add(1);
                (Self { revision, ..both }, None)
            }
            None if self == other => (self.clone(), None),
            None => (self.clone(), Some(Self { id: other.branch_id(), ..other.clone() })),
        }
    }
}
