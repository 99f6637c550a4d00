//! Two versions of one game, from two tabs or from a backup. No move is lost that nobody took back,
//! and the game counts once. The outcome is the same whichever version was there first, so devices
//! that exchange backups come to agree.

use longhouse_rules::Side;

use super::{
    ancestry::Ancestry,
    friend::Friend,
    game::{Origin, SavedGame},
    id::GameId,
};

impl SavedGame {
    /// What the id should hold, given this stored version and `other`; and a copy if they fork.
    pub(super) fn merge(&self, other: &Self) -> (Self, Option<Self>) {
        if self != other && other.has_moves() && !self.is_whole() {
            let damaged = (!other.covers(self)).then(|| self.branch());
            return (other.replacing(self), damaged);
        }
        let (main, rest) = if other.outranks(self) { (other, self) } else { (self, other) };
        if !rest.has_moves() || rest.is_blank() || main.is_later_than(rest) {
            (main.replacing(rest), None)
        } else if rest.is_later_than(main) {
            (rest.replacing(main), None)
        } else if let Some(both) = main.combined_with(rest) {
            (both, None)
        } else {
            (main.clone(), Some(rest.fork_from(main)))
        }
    }

    fn is_later_than(&self, other: &Self) -> bool {
        self.ancestry != other.ancestry && self.ancestry.includes(&other.ancestry)
    }

    /// Which side of a fork keeps the id: the one that a friend has seen more of, or the one with a
    /// result, or the one that was played more.
    fn outranks(&self, other: &Self) -> bool {
        let rank = |game: &Self| -> [u64; 8] {
            let shared = |it: Friend| it.shared.map_or(1, |steps| (steps as u64).saturating_add(1));
            [
                (!game.is_blank()).into(),
                game.has_moves().into(),
                (!game.is_deleted).into(),
                game.friend.map_or(0, shared),
                game.has_result().into(),
                game.ancestry.changes(),
                game.updated,
                game.score.map_or(0, |it| !it.at),
            ]
        };
        (rank(self), &self.ancestry) > (rank(other), &other.ancestry)
    }

    /// Itself, with a result or unknown fields that only `other` has.
    pub(super) fn replacing(&self, other: &Self) -> Self {
        let mut kept = self.clone();
        // Every field is named, so that a new one has to be given a rule.
        #[rustfmt::skip]
        let Self {
            score, unknown,
            // `combined_with` joins these, where neither version replaces the other.
            ancestry: _, helped: _, friend: _, players: _, comments: _, variations: _, title: _,
            rewrites: _,
            // These go with the version that is kept.
            id: _, forked_from: _, is_deleted: _, updated: _, lag: _, origin: _, local_seats: _,
            start: _, moves: _, ending: _, surrender: _, date: _, clocks: _, round: _,
        } = other;
        if kept.result().is_none() && kept.origin != Origin::Copy {
            kept.score = score.or(other.result().filter(|_| !other.has_moves()));
        }
        kept.unknown.fill_from(unknown);
        kept
    }

    /// One version with all that both have: the longer of two on one line, or two analyses' trees.
    fn combined_with(&self, other: &Self) -> Option<Self> {
        let mut both = match (self.is_analysis(), other.is_analysis()) {
            // The same changes, which two devices may have combined in different orders.
            (true, true) if self.ancestry == other.ancestry => {
                return Some(if self.to_json() < other.to_json() { other } else { self }.clone());
            }
            (true, true) => self.with_tree_of(other)?.replacing(other),
            (false, false) if self.continues(other) => self.replacing(other),
            (false, false) if other.continues(self) => other.replacing(self),
            _ => return None,
        };
        for comment in self.comments.iter().chain(&other.comments) {
            if !both.is_analysis() && !both.comments.contains(comment) {
                both.comments.push(comment.clone());
            }
        }
        both.helped |= (self.helped || other.helped) && both.ending.is_none();
        both.friend = self.friend.zip(other.friend).map(|(ours, theirs)| ours.merged(theirs));
        let names = Side::BOTH.map(|side| self.name_of(side).or(other.name_of(side)));
        both.players = (names != [None; 2]).then(|| names.map(|name| name.map(str::to_owned)));
        both.ancestry.absorb(&self.ancestry);
        both.ancestry.absorb(&other.ancestry);
        Some(both)
    }

    /// Whether it is the same game as `other`, at least as far on.
    fn continues(&self, other: &Self) -> bool {
        let has_same_players =
            (self.friend.is_some() && other.friend.is_some()) || self.seats() == other.seats();
        let is_further = self.plies() > other.plies();
        // Version 1 could take back a resignation that had counted.
        let was_reopened = is_further && self.score.is_some() && self.score == other.score;
        self.start == other.start
            && has_same_players
            && self.time_control() == other.time_control()
            && self.line().starts_with(other.line())
            && (other.ending.is_none()
                || (self.ending == other.ending && !is_further)
                || was_reopened)
    }

    /// Whether keeping this game alone would lose no move and no result of `other`.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.continues(other)
            && (self.has_moves() || !other.has_moves())
            && (other.score.is_none() || other.score == self.score)
    }

    /// The copy that it becomes when `main` keeps the id. Its later versions find the same copy.
    pub(crate) fn fork_from(&self, main: &Self) -> Self {
        let run = self.ancestry.first_run_beyond(&main.ancestry);
        let id = run.map(|run| GameId::derived(&["fork", self.id.as_str(), &run.to_string()]));
        Self {
            id: id.unwrap_or_else(|| self.branch_id()),
            ancestry: self.ancestry.clone(),
            forked_from: Some(self.original_id().clone()),
            ..self.branch()
        }
    }

    /// The id that all sides of its forks once shared.
    pub(super) fn original_id(&self) -> &GameId {
        self.forked_from.as_ref().unwrap_or(&self.id)
    }

    /// Whether it is `other` or a later version of it, under whatever id.
    pub(crate) fn descends_from(&self, other: &Self) -> bool {
        self.original_id() == other.original_id() && self.ancestry.includes(&other.ancestry)
    }

    /// Whether a fork's `copy` is a leftover, since its line lives on here. That happens when the
    /// side that lost the id wins it back, or when three devices make the copy in different orders.
    pub(super) fn makes_redundant(&self, copy: &Self) -> bool {
        let is_preferred = || self.forked_from.is_none() || self.id < copy.id;
        self.descends_from(copy)
            && self.has_moves()
            && !self.is_blank()
            && (self.is_later_than(copy) || (is_preferred() && self.moves == copy.moves))
            && self.is_whole()
    }

    /// The id of its [branch](Self::branch). It depends on the moves alone, so branching twice
    /// makes one game, in any release.
    pub(crate) fn branch_id(&self) -> GameId {
        GameId::derived(&[self.id.as_str(), &self.move_text()])
    }

    /// The same moves as a game of their own, which does not count.
    pub(crate) fn branch(&self) -> Self {
        let mut branch = self.clone();
        branch.become_copy(self.branch_id());
        branch
    }

    /// Leaves its id, its past and its place in the stats to whatever the store holds under that.
    pub(crate) fn become_copy(&mut self, id: GameId) {
        if !self.is_analysis() {
            self.origin = Origin::Copy;
        }
        (self.id, self.score, self.friend) = (id, None, None);
        (self.ancestry, self.forked_from) = (Ancestry::default(), None);
    }
}
