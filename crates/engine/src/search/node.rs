//! The search of one position below the root.

use super::ordering::Picker;
use super::searcher::Searcher;
use super::table::{Bound, Entry};
use super::window::{MoveOrder, Node, Value, Window};
use crate::board::{MoveKind, PackedMove, Threat};
use crate::network::Features;
use crate::score::{self, MAX_PLY, Score};

impl<B: Features> Searcher<'_, '_, B> {
    pub(super) fn search(&mut self, board: &B, window: Window, depth: i32) -> Value {
        if depth <= 0 {
            return self.quiesce(board, window, 0);
        }
        let threat = board.threat();
        if let Some(score) = self.settle_at_once(board, threat, window) {
            return Value::firm(score);
        }
        let entry = self.tables.transpositions.get(board.key(), self.path.ply());
        if let Some(entry) = entry.filter(|entry| answers(entry, window, depth)) {
            return Value::firm(entry.score);
        }
        let hidden = (threat == Threat::Calm).then(|| self.evaluator.look_at(board));
        let hidden = hidden.as_ref();
        let estimate = hidden.map(|hidden| self.estimate(board, hidden));
        let ply = self.path.ply();
        self.estimates[ply] = estimate;
        let is_improving = ply > 2 && estimate > self.estimates[ply - 2];
        let table_move = entry.map_or(PackedMove::NONE, |entry| entry.mv);
        let node = Node { board, window, depth, estimate, hidden, is_improving, table_move };
        if let Some(value) = self.prune(&node) {
            return value;
        }
        let (value, mv) = self.try_moves(&node);
        if !self.budget.is_spent() {
            self.remember(&node, value, mv);
            self.correct_estimate(&node, value.score);
        }
        value
    }

    /// The score of a position that needs no search: one that is won, too far from the root, or too
    /// late to improve on a result already found.
    #[inline]
    pub(super) fn settle_at_once(
        &mut self,
        board: &B,
        threat: Threat,
        window: Window,
    ) -> Option<Score> {
        let ply = self.path.ply();
        if threat == Threat::Winning {
            Some(score::win_in(ply + 1))
        } else if !score::can_be_beaten(window.alpha, ply + 1) {
            Some(window.alpha)
        } else if !score::can_be_beaten(-window.beta, ply + 1) {
            Some(window.beta)
        } else {
            (ply + 2 >= MAX_PLY).then(|| self.evaluator.evaluate(board))
        }
    }

    /// The value of the position, and the move that raised alpha if one did.
    fn try_moves(&mut self, node: &Node<B>) -> (Value, PackedMove) {
        let (which, mut value) = match node.estimate {
            Some(_) => (MoveKind::All, Value::firm(-score::INFINITY)),
            None => (MoveKind::Defences, self.defenceless()),
        };
        let mut best = node.table_move;
        let mut picker = Picker::new(which, node.table_move, &self.candidates);
        let enough = self.move_limit(node);
        while value.score < node.window.beta
            && (picker.picked() < enough || score::is_loss(value.score))
        {
            let Some(mv) = self.pick(&mut picker, node.board, node.hidden) else { break };
            if node.is_implausible(picker.order()) && !score::is_loss(value.score) {
                break;
            }
            let window = node.window.raised_to(value.score);
            let found = self.try_move(node, mv, window, picker.order());
            if self.budget.is_spent() {
                break;
            }
            if found.score > window.alpha {
                best = mv;
                self.note_best(mv, window);
            }
            value = value.max(found);
            if found.score >= window.beta {
                self.learn_from_cutoff(&picker, node, mv);
                value = found;
            }
        }
        picker.finish(&mut self.candidates);
        (value, best)
    }

    /// What a threatened side gets for any move that is no defence.
    pub(super) fn defenceless(&self) -> Value {
        Value::firm(-score::win_in(self.path.ply() + 2))
    }

    /// The value of a move. Every move but the first is expected to
    /// be worse, which a shallower search with a closed window usually confirms.
    pub(super) fn try_move(
        &mut self,
        node: &Node<B>,
        mv: PackedMove,
        window: Window,
        order: MoveOrder,
    ) -> Value {
        let depth = self.depth_after(node);
        let reduction = self.reduction(node, order).min(depth);
        self.visit(node.board, mv, |search, next| {
            if order.rank > 0 {
                let test = -Window::above(window.alpha);
                let mut value = search.search(next, test, depth - reduction);
                if -value.score > window.alpha && reduction > 0 {
                    value = search.search(next, test, depth);
                }
                if -value.score <= window.alpha || !window.is_open() {
                    return value;
                }
            }
            search.search(next, -window, depth)
        })
    }

    /// A bound teaches something only if the estimate lies on the wrong side of it.
    fn correct_estimate(&mut self, node: &Node<B>, score: Score) {
        let Some(estimate) = node.estimate.filter(|_| !score::is_proved(score)) else { return };
        let Window { alpha, beta } = node.window;
        let is_wrong = if score > estimate { score > alpha } else { score < beta };
        if is_wrong {
            self.tables.corrections.learn(
                node.board.correction_key(),
                score - estimate,
                node.depth,
            );
        }
    }

    fn remember(&mut self, node: &Node<B>, value: Value, mv: PackedMove) {
        let bound = if (value.anchor as usize) < self.path.ply() {
            // Reached another way, the position would not have this repetition.
            Bound::Unknown
        } else if value.score >= node.window.beta {
            Bound::Lower
        } else if value.score > node.window.alpha {
            Bound::Exact
        } else {
            Bound::Upper
        };
        let entry = Entry { mv, score: value.score, bound, depth: node.depth };
        self.tables.transpositions.put(node.board.key(), self.path.ply(), entry);
    }
}

/// Whether `entry` makes a search needless. The principal variation is always searched, so that
/// it is checked against the repetitions of this very game.
fn answers(entry: &Entry, window: Window, depth: i32) -> bool {
    let is_proof = if entry.score >= window.beta {
        score::is_win(entry.score)
    } else {
        score::is_loss(entry.score)
    };
    !window.is_open() && (entry.depth >= depth || is_proof) && entry.is_conclusive(window.beta)
}
