//! One move of the root position, and all that is known about it.

use super::pv::Pv;
use super::searcher::Searcher;
use super::window::{MoveOrder, Node, Value, Window};
use crate::board::PackedMove;
use crate::network::Features;
use crate::score::{self, INFINITY, Score};

/// From this depth on, the first move is expected to score about what it did a ply shallower.
const ASPIRATION_DEPTH: i32 = 4;
const ASPIRATION_MARGIN: Score = 40;

/// The result that a proof looks for.
#[derive(Clone, Copy)]
pub(super) enum Claim {
    Wins,
    Loses,
}

pub(super) struct RootMove {
    pub mv: PackedMove,
    /// Added to its score when moves are compared: see [`Bias`](super::Bias).
    pub bias: Score,
    /// From the latest pass in which it was among the best moves, or from a proof.
    pub line: Option<Pv>,
    /// Whether that line is a proof that no search can improve on.
    pub is_settled: bool,
    /// By claim, the plies within which it is known to be false.
    refuted_within: [usize; 2],
    /// The nodes that a proof took before it was interrupted.
    wasted: u64,
    /// The depth at which its score last fell outside the expected window.
    aspiration_failed_at: i32,
}

impl RootMove {
    pub fn new(mv: PackedMove, bias: Score) -> Self {
        Self {
            mv,
            bias,
            line: None,
            is_settled: false,
            refuted_within: [0; 2],
            wasted: 0,
            aspiration_failed_at: 0,
        }
    }

    pub fn score(&self) -> Score {
        self.line.as_ref().map_or(-INFINITY, |line| line.score)
    }

    /// The score by which it is chosen.
    pub fn biased_score(&self) -> Score {
        with_bias(self.score(), self.bias)
    }

    pub fn is_safe_within(&self, plies: usize) -> bool {
        !self.is_settled && self.refuted_within[Claim::Loses as usize] >= plies
    }

    /// Settles whether the claim comes true within `plies` plies. `None` if the budget ran out.
    pub fn prove<B: Features>(
        &mut self,
        searcher: &mut Searcher<B>,
        board: &B,
        claim: Claim,
        plies: usize,
    ) -> Option<()> {
        if self.is_settled || self.refuted_within[claim as usize] >= plies {
            return Some(());
        }
        let window = match claim {
            Claim::Wins => Window { alpha: 0, beta: INFINITY },
            Claim::Loses => Window { alpha: -INFINITY, beta: 0 },
        };
        let start = searcher.budget.nodes();
        if self.wasted > 0 {
            // A proof leaves nothing in the table, so in short slices it would never end.
            searcher.budget.extend_grace(2 * self.wasted);
        }
        let score = searcher.prove(board, self.mv, window, plies);
        if searcher.budget.is_spent() {
            self.wasted = searcher.budget.nodes() - start;
            return None;
        }
        (self.wasted, self.refuted_within[claim as usize]) = (0, plies);
        if let Some(score) = score {
            (self.line, self.is_settled) = (Some(self.line_found(searcher, board, score)), true);
        }
        Some(())
    }

    /// Its line at `depth`, if that scores more than `alpha`. A later `rank` gets a shallower first look.
    pub fn search<B: Features>(
        &mut self,
        searcher: &mut Searcher<B>,
        board: &B,
        alpha: Score,
        depth: i32,
        rank: usize,
    ) -> Option<Pv> {
        let is_predictable = rank == 0
            && depth >= ASPIRATION_DEPTH
            && depth != self.aspiration_failed_at
            && !score::is_proved(self.score());
        if is_predictable {
            let expected = Window::around(self.score(), ASPIRATION_MARGIN);
            let line = self.search_within(searcher, board, expected, depth, rank);
            if line.is_some() || searcher.budget.is_spent() {
                return line;
            }
            // Remembered, so that the next slice does not fail the same window again.
            self.aspiration_failed_at = depth;
        }
        self.search_within(searcher, board, Window::FULL.raised_to(alpha), depth, rank)
    }

    fn search_within<B: Features>(
        &self,
        searcher: &mut Searcher<B>,
        board: &B,
        window: Window,
        depth: i32,
        rank: usize,
    ) -> Option<Pv> {
        let (estimate, hidden, table_move) = (Some(0), None, PackedMove::NONE);
        let node = Node { board, window, depth, estimate, hidden, is_improving: false, table_move };
        let Value { score, .. } =
            searcher.try_move(&node, self.mv, window, MoveOrder { rank, policy_gap: 0 });
        (window.holds(score) && !searcher.budget.is_spent())
            .then(|| self.line_found(searcher, board, score))
    }

    /// The move alone, with the score of the position that it leads to.
    pub fn evaluate<B: Features>(&self, searcher: &mut Searcher<B>, board: &B) -> Pv {
        let evaluate =
            |searcher: &mut Searcher<B>, next: &B| Value::firm(searcher.evaluator.evaluate(next));
        Pv { moves: vec![self.mv], score: searcher.visit(board, self.mv, evaluate).score }
    }

    /// Takes a search's line, unless that has pruned away a result that was proved before.
    /// `None` says that the move fell short of the best.
    pub fn update(&mut self, line: Option<Pv>) {
        let (old, new) = (self.score(), line.as_ref().map_or(-INFINITY, |line| line.score));
        let is_weaker = score::is_win(old) && new < old || score::is_loss(old) && new > old;
        if !self.is_settled && (self.line.is_none() || !is_weaker) {
            self.line = line;
        }
    }

    fn line_found<B: Features>(&self, searcher: &Searcher<B>, board: &B, score: Score) -> Pv {
        let moves = [self.mv].into_iter().chain(searcher.lines[1].iter().rev().copied()).collect();
        Pv { moves, score }.completed(*board)
    }
}

/// A proved result is never biased.
pub(super) fn with_bias(score: Score, bias: Score) -> Score {
    if score::is_proved(score) { score } else { score + bias }
}
