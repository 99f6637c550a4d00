//! Iterative deepening: the moves of the root position, searched ever deeper until time is up.

use std::cmp::Reverse;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::node::Node;
use super::{MAX_DEPTH, Search, Value, Window};
use crate::board::{Step, Steps};
use crate::limits::Limits;
use crate::network::Features;
use crate::score::{self, INFINITY, Score};

/// After a proof, the nodes that may go into finding a shorter win or a longer defence.
pub(crate) const NODES_AFTER_PROOF: u64 = 60_000;

/// How to play one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub limits: Limits,
    pub max_depth: i32,
    /// Each move is liked or disliked by a random amount up to this, so that games vary and a weak
    /// level errs only between moves that look about as good.
    pub whim: Score,
    pub seed: u64,
    /// Whether to make sure, whatever the limits, that the move does not lose at once.
    pub is_careful: bool,
    /// Whether to search on when there is only one move to play.
    pub needs_score: bool,
}

impl Style {
    /// Full strength, with nothing left to chance.
    pub fn exact(limits: Limits) -> Self {
        Self { limits, max_depth: MAX_DEPTH, whim: 0, seed: 0, is_careful: true, needs_score: true }
    }
}

/// The result of a search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub step: Step,
    pub score: Score,
    /// The score one ply shallower, which leans to the other side.
    pub earlier_score: Score,
    pub depth: i32,
}

impl Choice {
    /// The score without its swing between odd and even depths.
    pub fn steady_score(&self) -> Score {
        let is_proved = score::is_proved(self.score) || score::is_proved(self.earlier_score);
        if is_proved { self.score } else { (self.score + self.earlier_score) / 2 }
    }
}

#[derive(Clone, Copy)]
struct RootMove {
    step: Step,
    whim: Score,
}

impl<B: Features> Search<'_, '_, B> {
    /// The move to play in `board`, where the game must not be over.
    pub fn run(&mut self, board: &B, style: &Style) -> Choice {
        let mut moves = self.root_moves(board, style);
        if style.max_depth == 0 {
            return self.glance(board, &moves);
        }
        let max_depth = if moves.len() == 1 && !style.needs_score { 1 } else { style.max_depth };
        // No limit applies yet, so that there is always a reasoned answer.
        let mut choice = Choice { step: moves[0].step, score: 0, earlier_score: 0, depth: 0 };
        self.deepen(board, &mut moves, &mut choice);
        choice.earlier_score = choice.score;
        self.budget.limit_to(style.limits);
        while choice.depth < max_depth && !self.budget.is_spent() {
            if let Some(plies) = score::plies_to_end(choice.score) {
                if plies == 1 || i32::from(plies.abs()) + 2 <= choice.depth {
                    break;
                }
                self.budget.cut_to(NODES_AFTER_PROOF);
            }
            let before = choice;
            self.deepen(board, &mut moves, &mut choice);
            if score::is_win(before.score) && choice.score < before.score {
                // A deeper search can prune away a proof, but the proof stands.
                choice = Choice { depth: choice.depth, ..before };
            }
        }
        choice
    }

    fn root_moves(&mut self, board: &B, style: &Style) -> Vec<RootMove> {
        self.list(board, Steps::All, Step::NONE);
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.sort_unstable_by_key(|&candidate| Reverse(candidate));
        let mut steps: Vec<Step> = candidates.iter().map(|candidate| candidate.step()).collect();
        if style.is_careful {
            let safe: Vec<Step> =
                steps.iter().copied().filter(|&step| !self.loses_at_once(board, step)).collect();
            if !safe.is_empty() {
                steps = safe;
            }
        }
        let mut random = Pcg32::seed_from_u64(style.seed ^ board.key());
        let mut whim = || random.random_range(0..=style.whim) - random.random_range(0..=style.whim);
        steps.into_iter().map(|step| RootMove { step, whim: whim() }).collect()
    }

    /// Whether `step` ends the game in defeat, or lets any reply do so. This counts no nodes, so
    /// that it takes nothing from a level's share.
    fn loses_at_once(&mut self, board: &B, step: Step) -> bool {
        let mut next = *board;
        if let Some(score) = self.play_by_the_rules(&mut next, step) {
            return score::is_loss(score);
        }
        self.path.push(next.key());
        let mut is_lost = false;
        next.steps(Steps::All, |reply| {
            is_lost |= self.play_by_the_rules(&mut { next }, reply).is_some_and(score::is_win);
        });
        self.path.pop();
        is_lost
    }

    /// Plays `step`, and returns its score if it really ends the game.
    fn play_by_the_rules(&self, board: &mut B, step: Step) -> Option<Score> {
        let end = board.play(step).or_else(|| {
            let repetition = self.path.repetition(board.key())?;
            (repetition.plies_left == 0).then(|| board.end_by_repetition())
        });
        end.map(|end| end.score(1))
    }

    /// The move that looks best to someone who does not think about the reply.
    fn glance(&mut self, board: &B, moves: &[RootMove]) -> Choice {
        let scored = moves.iter().map(|&RootMove { step, whim }| {
            let Value { score, .. } =
                self.visit(board, step, |search, next| Value::firm(search.judge.estimate(next)));
            (liking(score, whim), Choice { step, score, earlier_score: score, depth: 0 })
        });
        scored.max_by_key(|&(liking, _)| liking).expect("a game in play has a move").1
    }

    /// Searches one ply deeper than `choice` was, and improves it as far as the budget goes.
    fn deepen(&mut self, board: &B, moves: &mut [RootMove], choice: &mut Choice) {
        let depth = choice.depth + 1;
        let mut best = Choice { score: -INFINITY, earlier_score: choice.score, depth, ..*choice };
        for rank in 0..moves.len() {
            let RootMove { step, whim } = moves[rank];
            let alpha = liking(best.score, moves[0].whim - whim);
            let window = Window::FULL.raised_to(alpha);
            let node = Node { board, window, depth, estimate: Some(0), hint: Step::NONE };
            let Value { score, .. } = self.try_step(&node, step, window, rank);
            if self.budget.is_spent() {
                if !score::is_loss(best.score) {
                    *choice = best;
                } else if !score::is_loss(choice.score) {
                    // The moves before this one lose, but that proves nothing about the rest.
                    choice.step = step;
                }
                return;
            }
            if score > alpha {
                (best.step, best.score) = (step, score);
                moves[..=rank].rotate_right(1);
            }
        }
        *choice = best;
    }
}

/// A score with a whim added. Nothing sways a proved result.
fn liking(score: Score, whim: Score) -> Score {
    if score::is_proved(score) { score } else { score + whim }
}
