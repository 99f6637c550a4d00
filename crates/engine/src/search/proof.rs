//! A short search that prunes nothing and evaluates nothing, and so misses no ending.

use super::ordering::Picker;
use super::searcher::Searcher;
use super::window::{Value, Window};
use crate::board::{End, MoveKind, PackedMove};
use crate::network::Features;
use crate::score::{self, INFINITY, Score};

impl<B: Features> Searcher<'_, '_, B> {
    /// The score of a root move, if it is proved within `plies` plies and lies inside `window`.
    pub(super) fn prove(
        &mut self,
        board: &B,
        mv: PackedMove,
        window: Window,
        plies: usize,
    ) -> Option<Score> {
        let score = self.try_exactly(board, mv, window, plies);
        (window.holds(score) && score::is_proved(score) && !self.budget.is_spent()).then_some(score)
    }

    fn try_exactly(&mut self, board: &B, mv: PackedMove, window: Window, plies: usize) -> Score {
        let last_ply = self.path.ply() + plies;
        let explore =
            |search: &mut Self, next: &B| Value::firm(search.exact(next, -window, plies - 1));
        let Value { score, .. } = self.visit(board, mv, explore);
        // A repetition found here may end the game only after `last_ply`, which proves nothing.
        if score.abs() >= score::win_in(last_ply) { score } else { 0 }
    }

    /// Plain alpha-beta, in which a game that goes on for more than `plies` plies scores 0.
    fn exact(&mut self, board: &B, window: Window, plies: usize) -> Score {
        let ply = self.path.ply();
        if plies == 0 {
            return 0;
        } else if board.winning_move().is_some() {
            return score::win_in(ply + 1);
        } else if let Some(mv) = self.winning_repetition(board) {
            self.lines[ply].push(mv);
            return score::win_in(ply + 1);
        } else if !board.may_end_within(plies) {
            return 0;
        } else if !score::can_be_beaten(window.alpha, ply + 1) {
            return window.alpha;
        }
        let mut picker = Picker::new(MoveKind::All, self.refutations[ply], &self.candidates);
        let mut best = -INFINITY;
        while best < window.beta && !self.budget.is_spent() {
            let Some(mv) = self.pick(&mut picker, board, None) else { break };
            let window = window.raised_to(best);
            let score = self.try_exactly(board, mv, window, plies);
            if score > window.alpha {
                self.refutations[ply] = mv;
                self.note_best(mv, window);
            }
            best = best.max(score);
        }
        picker.finish(&mut self.candidates);
        best
    }

    /// A move that wins by bringing a position for the third time.
    fn winning_repetition(&self, board: &B) -> Option<PackedMove> {
        let mut found = None;
        if board.end_by_repetition() == End::Lost && self.path.may_repeat() {
            board.generate(MoveKind::All, |mv| {
                let mut next = *board;
                next.play(mv);
                if self.path.repetition(next.key()).is_some_and(|lap| lap.plies_left == 0) {
                    found = Some(mv);
                }
            });
        }
        found
    }
}
