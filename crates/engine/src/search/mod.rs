//! A selective alpha-beta search, written once for every game.
//!
//! Pruning may hide a win, but never invents one: a position is scored as lost only after all of
//! its moves have been tried.

mod node;
mod ordering;
mod path;
mod pruning;
mod quiescence;
mod root;
mod table;

use std::ops::Neg;

use crate::board::Step;
use crate::limits::Budget;
use crate::network::{Features, Judge};
use crate::score::{INFINITY, Score};

use ordering::{Candidate, History};
use path::Path;
pub(crate) use pruning::Tuning;
pub(crate) use root::{Choice, NODES_AFTER_PROOF, Style};
pub(crate) use table::{Bound, Entry, MAX_DEPTH, Table};

/// What one search leaves for the next.
#[derive(Default)]
pub(crate) struct Memory {
    pub table: Table,
    history: History,
}

impl Memory {
    /// Forgets everything, and takes the size that suits a search of `nodes` nodes.
    pub fn reset(&mut self, nodes: u64) {
        self.table.reset(nodes);
        self.history.reset();
    }
}

/// One search of one position.
pub(crate) struct Search<'a, 'clock, B> {
    judge: &'a mut Judge<B>,
    memory: &'a mut Memory,
    budget: &'a mut Budget<'clock>,
    path: Path,
    /// The untried moves of every position on the path, as one stack.
    candidates: Vec<Candidate>,
}

impl<'a, 'clock, B: Features> Search<'a, 'clock, B> {
    /// `keys` are those of the game's positions, ending with the one to search.
    pub fn new(
        judge: &'a mut Judge<B>,
        memory: &'a mut Memory,
        budget: &'a mut Budget<'clock>,
        keys: &[u64],
    ) -> Self {
        Self { judge, memory, budget, path: Path::new(keys), candidates: Vec::new() }
    }

    /// The value of playing `step`. Unless that ends the game, `explore` is asked for the value of
    /// the new position to the other side.
    #[inline]
    fn visit(
        &mut self,
        board: &B,
        step: Step,
        explore: impl FnOnce(&mut Self, &B) -> Value,
    ) -> Value {
        self.budget.count_node();
        let ply = self.path.ply() + 1;
        let mut next = *board;
        if let Some(end) = next.play(step) {
            return Value::firm(end.score(ply));
        }
        if let Some(repetition) = self.path.repetition(next.key()) {
            let score = next.end_by_repetition().score(ply + repetition.plies_left);
            return Value { score, anchor: repetition.anchor as u32 };
        }
        self.path.push(next.key());
        let value = -explore(self, &next);
        self.path.pop();
        value
    }
}

/// A score, and how much of the path it depends on.
#[derive(Clone, Copy, Debug)]
struct Value {
    score: Score,
    /// The earliest position on the path whose repetition the score counts on.
    anchor: u32,
}

impl Value {
    /// A score that holds however the position was reached.
    fn firm(score: Score) -> Self {
        Self { score, anchor: u32::MAX }
    }

    /// The better score, which depends on all that either does.
    fn max(self, other: Self) -> Self {
        Self { score: self.score.max(other.score), anchor: self.anchor.min(other.anchor) }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self { score: -self.score, ..self }
    }
}

/// Only scores strictly between `alpha` and `beta` have to be exact.
#[derive(Clone, Copy, Debug)]
struct Window {
    alpha: Score,
    beta: Score,
}

impl Window {
    const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// The window that only asks whether a score is above `alpha`.
    fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// Whether the position may be on the principal variation.
    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn raised_to(self, score: Score) -> Self {
        Self { alpha: self.alpha.max(score), ..self }
    }
}

impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
