//! At the horizon, forcing moves are played out until the position can be judged.

use super::ordering::Picker;
use super::searcher::Searcher;
use super::window::{Value, Window};
use crate::board::{MoveKind, PackedMove, Threat};
use crate::network::Features;
use crate::score::{self, LOGIT, Score};

/// The nodes after which one position's forcing moves are followed no further. Only a board full
/// of captures comes near it, and would otherwise never finish a depth.
const MAX_NODES: u64 = 250;
/// A side that is this far below alpha does not expect a forcing move to make it up.
const HOPELESS: Score = 2 * LOGIT;

impl<B: Features> Searcher<'_, '_, B> {
    /// The value of a position `beyond` plies past the horizon.
    pub(super) fn quiesce(&mut self, board: &B, window: Window, beyond: u32) -> Value {
        let threat = board.threat();
        if let Some(score) = self.settle_at_once(board, threat, window) {
            return Value::firm(score);
        }
        if beyond == 0 {
            self.horizon_nodes = self.budget.nodes();
        }
        let is_overgrown = self.budget.nodes() - self.horizon_nodes > MAX_NODES;
        let limit = if is_overgrown { 0 } else { self.tuning.forcing_plies };
        // The side whose threat was last may be answered, but a chase has to end somewhere.
        if threat == Threat::Threatened && beyond <= limit {
            return self.play_out(board, MoveKind::Defences, self.defenceless(), window, beyond);
        }
        let hidden = self.evaluator.look_at(board);
        let standing = Value::firm(self.estimate(board, &hidden));
        let is_hopeless = standing.score + HOPELESS <= window.alpha && !score::is_win(window.alpha);
        if standing.score >= window.beta || beyond >= limit || is_hopeless {
            return standing;
        }
        self.play_out(board, MoveKind::Forcing, standing, window, beyond)
    }

    /// The best of `value` and the moves of the kind `which`.
    fn play_out(
        &mut self,
        board: &B,
        which: MoveKind,
        mut value: Value,
        window: Window,
        beyond: u32,
    ) -> Value {
        let mut picker = Picker::new(which, PackedMove::NONE, &self.candidates);
        while value.score < window.beta && !self.budget.is_spent() {
            let Some(mv) = self.pick(&mut picker, board, None) else { break };
            let window = window.raised_to(value.score);
            let found =
                self.visit(board, mv, |search, next| search.quiesce(next, -window, beyond + 1));
            if found.score > window.alpha {
                self.note_best(mv, window);
            }
            value = value.max(found);
        }
        picker.finish(&mut self.candidates);
        value
    }
}
