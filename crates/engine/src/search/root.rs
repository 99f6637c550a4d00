//! Iterative deepening: the moves of the root position, searched ever deeper until time is up.

use std::cmp::Reverse;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::searcher::Searcher;
use super::table::MAX_DEPTH;
use super::window::{Node, Value, Window};
use crate::board::{MoveKind, PackedMove};
use crate::limits::Limits;
use crate::network::Features;
use crate::score::{self, INFINITY, Score};

/// After a proof, the nodes that may go into finding a shorter win or a longer defence.
pub(crate) const NODES_AFTER_PROOF: u64 = 60_000;

/// How to play one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub limits: Limits,
    pub max_depth: i32,
    /// Each move is liked or disliked by a random amount up to this, so that games vary and a weak
    /// level errs only between moves that look about as good.
    pub noise: Score,
    pub seed: u64,
    /// Whether to make sure, whatever the limits, that the move does not lose at once.
    pub is_careful: bool,
    /// Whether to search on when there is only one move to play.
    pub needs_score: bool,
}

impl Options {
    /// Full strength, with nothing left to chance.
    pub fn exact(limits: Limits) -> Self {
        Self {
            limits,
            max_depth: MAX_DEPTH,
            noise: 0,
            seed: 0,
            is_careful: true,
            needs_score: true,
        }
    }
}

/// The result of a search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub mv: PackedMove,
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
    mv: PackedMove,
    noise: Score,
}

impl<B: Features> Searcher<'_, '_, B> {
    /// The move to play in `board`, where the game must not be over.
    pub fn run(&mut self, board: &B, options: &Options) -> Choice {
        let mut moves = self.root_moves(board, options);
        if options.max_depth == 0 {
            return self.choose_statically(board, &moves);
        }
        let max_depth =
            if moves.len() == 1 && !options.needs_score { 1 } else { options.max_depth };
        // No limit applies yet, so that there is always a reasoned answer.
        let mut choice = Choice { mv: moves[0].mv, score: 0, earlier_score: 0, depth: 0 };
        self.deepen(board, &mut moves, &mut choice);
        choice.earlier_score = choice.score;
        self.budget.limit_to(options.limits);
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

    fn root_moves(&mut self, board: &B, options: &Options) -> Vec<RootMove> {
        self.list(board, MoveKind::All, PackedMove::NONE);
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.sort_unstable_by_key(|&candidate| Reverse(candidate));
        let mut moves: Vec<PackedMove> =
            candidates.iter().map(|candidate| candidate.mv()).collect();
        if options.is_careful {
            let safe: Vec<PackedMove> =
                moves.iter().copied().filter(|&mv| !self.loses_at_once(board, mv)).collect();
            if !safe.is_empty() {
                moves = safe;
            }
        }
        let mut random = Pcg32::seed_from_u64(options.seed ^ board.key());
        let mut noise =
            || random.random_range(0..=options.noise) - random.random_range(0..=options.noise);
        moves.into_iter().map(|mv| RootMove { mv, noise: noise() }).collect()
    }

    /// Whether `mv` ends the game in defeat, or lets any reply do so. This counts no nodes, so
    /// that it takes nothing from a level's share.
    fn loses_at_once(&mut self, board: &B, mv: PackedMove) -> bool {
        let mut next = *board;
        if let Some(score) = self.play_by_the_rules(&mut next, mv) {
            return score::is_loss(score);
        }
        self.path.push(next.key());
        let mut is_lost = false;
        next.generate(MoveKind::All, |reply| {
            is_lost |= self.play_by_the_rules(&mut { next }, reply).is_some_and(score::is_win);
        });
        self.path.pop();
        is_lost
    }

    /// Plays `mv`, and returns its score if it really ends the game.
    fn play_by_the_rules(&self, board: &mut B, mv: PackedMove) -> Option<Score> {
        let end = board.play(mv).or_else(|| {
            let repetition = self.path.repetition(board.key())?;
            (repetition.plies_left == 0).then(|| board.end_by_repetition())
        });
        end.map(|end| end.score(1))
    }

    /// The move that looks best to someone who does not think about the reply.
    fn choose_statically(&mut self, board: &B, moves: &[RootMove]) -> Choice {
        let scored = moves.iter().map(|&RootMove { mv, noise }| {
            let Value { score, .. } =
                self.visit(board, mv, |search, next| Value::firm(search.evaluator.evaluate(next)));
            (with_noise(score, noise), Choice { mv, score, earlier_score: score, depth: 0 })
        });
        scored.max_by_key(|&(with_noise, _)| with_noise).expect("a game in play has a move").1
    }

    /// Searches one ply deeper than `choice` was, and improves it as far as the budget goes.
    fn deepen(&mut self, board: &B, moves: &mut [RootMove], choice: &mut Choice) {
        let depth = choice.depth + 1;
        let mut best = Choice { score: -INFINITY, earlier_score: choice.score, depth, ..*choice };
        for rank in 0..moves.len() {
            let RootMove { mv, noise } = moves[rank];
            let alpha = with_noise(best.score, moves[0].noise - noise);
            let window = Window::FULL.raised_to(alpha);
            let node =
                Node { board, window, depth, estimate: Some(0), table_move: PackedMove::NONE };
            let Value { score, .. } = self.try_move(&node, mv, window, rank);
            if self.budget.is_spent() {
                if !score::is_loss(best.score) {
                    *choice = best;
                } else if !score::is_loss(choice.score) {
                    // The moves before this one lose, but that proves nothing about the rest.
                    choice.mv = mv;
                }
                return;
            }
            if score > alpha {
                (best.mv, best.score) = (mv, score);
                moves[..=rank].rotate_right(1);
            }
        }
        *choice = best;
    }
}

/// A score with noise added. Nothing sways a proved result.
fn with_noise(score: Score, noise: Score) -> Score {
    if score::is_proved(score) { score } else { score + noise }
}
