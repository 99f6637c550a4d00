//! The state that every step of a search works on.

use super::history::{Candidate, History};
use super::path::Path;
use super::table::Table;
use super::window::Value;
use crate::board::PackedMove;
use crate::limits::Budget;
use crate::network::{Evaluator, Features};

/// What one search leaves for the next.
#[derive(Default)]
pub(crate) struct Memory {
    pub table: Table,
    pub(super) history: History,
}

impl Memory {
    /// Forgets everything, and takes the size that suits a search of `nodes` nodes.
    pub fn reset(&mut self, nodes: u64) {
        self.table.reset(nodes);
        self.history.reset();
    }
}

/// One search of one position.
pub(crate) struct Searcher<'a, 'clock, B> {
    pub(super) evaluator: &'a mut Evaluator<B>,
    pub(super) memory: &'a mut Memory,
    pub(super) budget: &'a mut Budget<'clock>,
    pub(super) path: Path,
    /// The untried moves of every position on the path, as one stack.
    pub(super) candidates: Vec<Candidate>,
}

impl<'a, 'clock, B: Features> Searcher<'a, 'clock, B> {
    /// `keys` are those of the game's positions, ending with the one to search.
    pub fn new(
        evaluator: &'a mut Evaluator<B>,
        memory: &'a mut Memory,
        budget: &'a mut Budget<'clock>,
        keys: &[u64],
    ) -> Self {
        Self { evaluator, memory, budget, path: Path::new(keys), candidates: Vec::new() }
    }

    /// The value of playing `mv`. Unless that ends the game, `explore` is asked for the value of
    /// the new position to the other side.
    #[inline]
    pub(super) fn visit(
        &mut self,
        board: &B,
        mv: PackedMove,
        explore: impl FnOnce(&mut Self, &B) -> Value,
    ) -> Value {
        self.budget.count_node();
        let ply = self.path.ply() + 1;
        let mut next = *board;
        if let Some(end) = next.play(mv) {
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
