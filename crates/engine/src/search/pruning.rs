//! Where the search takes risks to see further.

use super::searcher::Searcher;
use super::window::{Node, Value, Window};
use crate::network::Features;
use crate::score;
use crate::tuning::Tuning;

/// Deeper than this, no lead is safe enough to skip the search.
const FUTILITY_MAX_DEPTH: i32 = 5;
const NULL_MOVE_MIN_DEPTH: i32 = 2;
/// The search after a pass is shallower by this, and by a third of the depth.
const NULL_MOVE_REDUCTION: i32 = 3;
/// Threats are answered free of charge only this near the horizon, or a chase would never end.
const EXTENSION_MAX_DEPTH: i32 = 3;

impl<B: Features> Searcher<'_, '_, B> {
    /// A value of at least beta, if the side to move is so far ahead that no move need be tried.
    pub(super) fn prune(&mut self, node: &Node<B>) -> Option<Value> {
        let (estimate, beta) = (node.estimate?, node.window.beta);
        if node.window.is_open() || score::is_proved(beta) || estimate < beta {
            return None;
        }
        if node.depth <= FUTILITY_MAX_DEPTH
            && estimate - B::TUNING.futility_margin * node.depth >= beta
        {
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
        let Tuning { base_width, futility_margin, .. } = B::TUNING;
        let Some(estimate) = node.estimate.filter(|_| !node.seeks_shorter_win()) else {
            return usize::MAX;
        };
        let width = base_width + (node.depth * node.depth) as usize;
        if node.window.is_open() {
            2 * width
        } else if estimate + futility_margin * node.depth <= node.window.alpha {
            width / 2
        } else {
            width
        }
    }

    /// The depth left after a move.
    pub(super) fn depth_after(&self, node: &Node<B>) -> i32 {
        let is_extended = node.estimate.is_none()
            && B::TUNING.extended_side == Some(node.board.mover())
            && node.depth <= EXTENSION_MAX_DEPTH;
        node.depth - i32::from(!is_extended)
    }

    /// The plies taken from the first look at the move that comes `rank`th in order.
    pub(super) fn reduction(&self, node: &Node<B>, rank: usize) -> i32 {
        if node.seeks_shorter_win() {
            return 0;
        }
        let product = quarter_log2(node.depth as u64) * quarter_log2(rank as u64 + 1);
        let plies = ((product * B::TUNING.reduction / 16 + 50) / 100) as i32;
        (plies - i32::from(node.window.is_open())).clamp(0, (node.depth - 2).max(0))
    }
}

impl<B> Node<'_, B> {
    /// With a win in hand, the tree is small enough to search in full for a shorter one.
    fn seeks_shorter_win(&self) -> bool {
        score::is_win(self.window.alpha)
    }
}

/// log₂ in quarters. Whole numbers keep the search the same on every platform.
fn quarter_log2(number: u64) -> u32 {
    number.pow(4).ilog2()
}
