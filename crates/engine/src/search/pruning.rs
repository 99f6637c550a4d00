//! Pruning, reductions and extensions: reverse futility, null move, and late moves.

use super::searcher::Searcher;
use super::tuning::Tuning;
use super::window::{MoveOrder, Node, Value, Window};
use crate::network::Features;
use crate::score::{self, LOGIT, Score};

/// Deeper than this, no lead is safe enough to skip the search.
const FUTILITY_MAX_DEPTH: i32 = 5;
const NULL_MOVE_MIN_DEPTH: i32 = 2;
/// The search after a pass is shallower by this, and by a third of the depth.
const NULL_MOVE_REDUCTION: i32 = 3;
const POLICY_MARGIN: Score = 2 * LOGIT;
const POLICY_MARGIN_A_PLY: Score = LOGIT / 2;
/// Answers to a threat are extended only this near the horizon, or a chase would never end.
const EXTENSION_MAX_DEPTH: i32 = 3;

impl<B: Features> Searcher<'_, '_, B> {
    /// A value of at least beta, if the side to move is so far ahead that no move need be tried.
    pub(super) fn prune(&mut self, node: &Node<B>) -> Option<Value> {
        let (estimate, beta) = (node.estimate?, node.window.beta);
        if node.window.is_open() || score::is_proved(beta) || estimate < beta {
            return None;
        }
        let half_plies = 2 * node.depth - i32::from(node.is_improving);
        let margin = self.tuning.futility_margin * half_plies / 2;
        if node.depth <= FUTILITY_MAX_DEPTH && estimate - margin >= beta {
            return Some(Value::firm((estimate + beta) / 2));
        }
        self.try_null_move(node)
    }

    /// If even giving away a move keeps beta, a real move should too.
    fn try_null_move(&mut self, node: &Node<B>) -> Option<Value> {
        if node.depth < NULL_MOVE_MIN_DEPTH || self.path.follows_pass() {
            return None;
        }
        let (passed, beta) = (node.board.after_pass()?, node.window.beta);
        self.budget.count_node();
        let floor = self.path.push_pass(passed.key());
        let depth = node.depth - NULL_MOVE_REDUCTION - node.depth / 3;
        let value = -self.search(&passed, -Window::above(beta - 1), depth);
        self.path.pop_pass(floor);
        // A win that needs a pass proves nothing.
        (value.score >= beta)
            .then(|| Value::firm(if score::is_win(value.score) { beta } else { value.score }))
    }

    /// How many moves to try before giving the position up, as long as one of them does not lose.
    pub(super) fn move_limit(&self, node: &Node<B>) -> usize {
        let Tuning { base_width, widening, despair_margin, .. } = self.tuning;
        let Some(estimate) = node.estimate else {
            return usize::MAX;
        };
        let width =
            (base_width + widening * node.depth.pow(2) / 8 + i32::from(node.is_improving)) as usize;
        if node.window.is_open() {
            2 * width
        } else if estimate + despair_margin * node.depth <= node.window.alpha {
            width / 2
        } else {
            width
        }
    }

    /// The depth left after a move.
    pub(super) fn depth_after(&self, node: &Node<B>) -> i32 {
        let is_extended = node.estimate.is_none()
            && self.tuning.extended_side == Some(node.board.mover())
            && node.depth <= EXTENSION_MAX_DEPTH;
        node.depth - i32::from(!is_extended)
    }

    /// The plies taken from the first look at a move.
    pub(super) fn reduction(
        &self,
        node: &Node<B>,
        MoveOrder { rank, policy_gap }: MoveOrder,
    ) -> i32 {
        if rank == 0 {
            return 0;
        }
        let Tuning { reduction, reduction_by_rating, .. } = self.tuning;
        let lateness = quarter_log2(node.depth as u64) * quarter_log2(rank as u64 + 1);
        let hundredths = lateness * reduction / 16 + policy_gap * reduction_by_rating / LOGIT;
        ((hundredths + 50) / 100 - i32::from(node.window.is_open())).clamp(0, node.depth - 1)
    }
}

impl<B> Node<'_, B> {
    /// Whether the policy rates a move so far below its favourite that it is not worth a look.
    pub(super) fn is_implausible(&self, order: MoveOrder) -> bool {
        let plies = self.depth << i32::from(self.window.is_open());
        order.policy_gap > POLICY_MARGIN + POLICY_MARGIN_A_PLY * plies && self.estimate.is_some()
    }
}

/// log₂ in quarters. Whole numbers keep the search the same on every platform.
fn quarter_log2(number: u64) -> i32 {
    number.pow(4).ilog2() as i32
}
