//! Two versions of one game, from two tabs or from a backup: no move of either is lost.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::{GameId, Origin, SavedGame};

impl SavedGame {
    /// Whether this game begins with the whole of `earlier`.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let mut moves = self.move_words();
        (self.game, &self.position) == (earlier.game, &earlier.position)
            && earlier.move_words().all(|mv| moves.next() == Some(mv))
    }

    /// The same moves as a game of their own, which does not count. The id depends on the moves
    /// alone, so branching twice makes one game, in any release.
    pub(crate) fn branch(&self) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(self.id.as_str().as_bytes());
        hasher.write(self.moves.as_deref().unwrap_or_default().as_bytes());
        let mut branch = self.clone();
        (branch.id, branch.origin, branch.score) =
            (GameId::from_bits(hasher.finish()), Origin::Copy, None);
        branch
    }

    /// What to keep of the game here and its version in a backup: the game, and maybe a branch.
    pub(crate) fn merge(&self, restored: &Self) -> (Self, Option<Self>) {
        let goes_further =
            |a: &Self, b: &Self| a.continues(b) && (!b.continues(a) || b.ending.is_none());
        let is_later = restored.revision >= self.revision && goes_further(restored, self);
        let fills_in = !self.has_moves() && restored.ending.is_some();
        let restored_is_better =
            restored.has_moves() && restored.computer == self.computer && (is_later || fills_in);
        let mut kept = if restored_is_better { restored } else { self }.clone();
        if kept.computer == restored.computer && kept.game == restored.game {
            kept.score = self.score.or(restored.score);
        }
        if kept != *self {
            kept.revision = self.revision.saturating_add(1).max(restored.revision);
        }
        let branch = (kept.has_moves() && !kept.continues(restored)).then(|| restored.branch());
        (kept, branch)
    }
}
