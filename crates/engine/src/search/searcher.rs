//! The state that every step of a search works on.

use super::corrections::Corrections;
use super::history::{Candidate, History};
use super::path::Path;
use super::table::TranspositionTable;
use super::tuning::Tuning;
use super::window::{Value, Window};
use crate::board::PackedMove;
use crate::limits::Budget;
use crate::network::{Evaluator, Features, Hidden};
use crate::score::{MAX_PLY, Score};

/// What one search leaves for the next.
#[derive(Default)]
pub(crate) struct Tables {
    pub transpositions: TranspositionTable,
    pub(super) history: History,
    pub(super) corrections: Corrections,
}

impl Tables {
    /// Forgets everything, and takes the size that suits a search of `nodes` nodes.
    pub fn reset(&mut self, nodes: u64) {
        self.transpositions.reset(nodes);
        self.history.reset();
        self.corrections.reset();
    }
}

/// Searches the moves of one position.
pub(crate) struct Searcher<'a, 'clock, B: Features> {
    pub evaluator: &'a mut Evaluator<B>,
    pub tables: &'a mut Tables,
    pub(super) tuning: Tuning,
    pub budget: Budget<'clock>,
    pub(super) path: &'a mut Path,
    /// The untried moves of every position on the path, as one stack.
    pub(super) candidates: Vec<Candidate>,
    /// For each position on the path, the best line from it, with the last move first.
    pub(super) lines: Vec<Vec<PackedMove>>,
    /// The count of nodes when the path last reached the horizon.
    pub(super) horizon_nodes: u64,
    /// By ply, the estimates of the positions on the path.
    pub(super) estimates: [Option<Score>; MAX_PLY],
    /// By ply, the killer move of the proof search.
    pub(super) refutations: [PackedMove; MAX_PLY],
}

impl<'a, 'clock, B: Features> Searcher<'a, 'clock, B> {
    pub fn new(
        evaluator: &'a mut Evaluator<B>,
        tables: &'a mut Tables,
        tuning: Tuning,
        budget: Budget<'clock>,
        path: &'a mut Path,
    ) -> Self {
        let (candidates, lines) = (Vec::new(), vec![Vec::new(); MAX_PLY + 1]);
        Self {
            evaluator,
            tables,
            tuning,
            budget,
            path,
            candidates,
            lines,
            horizon_nodes: 0,
            estimates: [None; MAX_PLY],
            refutations: [PackedMove::NONE; MAX_PLY],
        }
    }

    /// The network's score, corrected by what the search has found in similar positions.
    #[inline]
    pub(super) fn estimate(&self, board: &B, hidden: &Hidden) -> Score {
        let correction = self.tables.corrections.of(board.correction_key());
        self.evaluator.value(board, hidden) + correction * self.tuning.correction / 100
    }

    /// Makes the line of the move just visited that of the current position, if it may be needed.
    #[inline]
    pub(super) fn note_best(&mut self, mv: PackedMove, window: Window) {
        if window.is_open() {
            let ply = self.path.ply();
            self.lines.swap(ply, ply + 1);
            self.lines[ply].push(mv);
        }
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
        self.lines[ply].clear();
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
