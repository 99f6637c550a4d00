//! Iterative deepening: pass after pass over the moves of the root position, each one deeper.
//!
//! All its state is here and in the table, so it can stop at any node and go on later.

use std::cmp::Reverse;

use super::options::Options;
use super::pv::Pv;
use super::root_move::{Claim, RootMove, with_bias};
use super::searcher::Searcher;
use super::solvable::{Question, Solvable};
use crate::board::{MoveKind, PackedMove};
use crate::score::{self, INFINITY, Score};

/// The first pass may take this many nodes whatever the limits. Only a crowded board needs more.
const FIRST_PASS_NODES: u64 = 10_000;
/// After a proof, the nodes that may go into finding a shorter win or a longer defence.
/// The tests for a win in three are not counted, so that they always finish.
const NODES_AFTER_PROOF: u64 = 100_000;
/// How far proofs look from each count of nodes on. Sooner, they would crowd out the search.
const PROOF_PLIES: [(u64, usize); 3] = [(0, 2), (8_000, 4), (250_000, 6)];
/// With a limit this high, short proofs start at once. They cannot wait for a later pass, because
/// one that meets an ending can take a hundred times the nodes of the last.
const AMPLE_NODES: u64 = 50_000;
/// A move that is safe for this long is better than one that is known to lose.
const SHORT_PROOF_PLIES: usize = 4;

/// Why a search has come to a halt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It has finished another depth, and can go on.
    Deepened,
    /// It has reached the limits, and can go on under others.
    Paused,
    /// There is nothing more to find.
    Finished,
}

/// One iteration over the root moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pass {
    pub depth: i32,
    /// What the solver is asked, if this pass goes to the end of the game.
    pub question: Option<Question>,
    proof_plies: usize,
}

pub(crate) struct Root {
    options: Options,
    /// The best of those that this pass has seen come first, in order.
    moves: Vec<RootMove>,
    pass: Pass,
    /// How many moves this pass has seen.
    seen: usize,
    /// The lines' scores after the pass before.
    earlier_scores: Vec<Score>,
    /// The count of nodes at which the search ends, once all its lines are proved.
    last_node: Option<u64>,
    is_finished: bool,
    /// The move to play. It begins the first line, unless that has just been found to lose.
    pub best: PackedMove,
    pub lines: Vec<Pv>,
    /// The pass that found the lines.
    pub lines_pass: Pass,
}

impl Root {
    pub fn new(options: Options) -> Self {
        let pass = Pass {
            depth: options.max_depth.min(1),
            question: None,
            proof_plies: options.proof_plies.min(PROOF_PLIES[0].1),
        };
        Self {
            options,
            moves: Vec::new(),
            pass,
            seen: 0,
            earlier_scores: Vec::new(),
            last_node: None,
            is_finished: false,
            best: PackedMove::NONE,
            lines: Vec::new(),
            lines_pass: Pass::default(),
        }
    }

    /// Goes on to the end of this pass, or of the budget. The game must not be over.
    pub fn deepen<B: Solvable>(&mut self, searcher: &mut Searcher<B>, board: &B) -> Progress {
        if self.is_finished {
            return Progress::Finished;
        }
        let is_new = self.moves.is_empty();
        searcher.budget.extend_grace(if is_new { FIRST_PASS_NODES } else { 0 });
        if is_new {
            self.list_moves(searcher, board);
        }
        let progress = match self.finish_pass(searcher, board) {
            Some(()) => self.begin_next_pass(board, searcher.budget.nodes()),
            None => self.pause(searcher, board),
        };
        self.is_finished = progress == Progress::Finished;
        progress
    }

    fn list_moves<B: Solvable>(&mut self, searcher: &mut Searcher<B>, board: &B) {
        if self.options.max_depth == 0 {
            searcher.list_carelessly(board);
        } else {
            searcher.list(board, None, MoveKind::All, PackedMove::NONE);
        }
        let mut candidates = std::mem::take(&mut searcher.candidates);
        candidates.sort_unstable_by_key(|&candidate| Reverse(candidate));
        let ratings = candidates.iter().map(|each| each.rating());
        let biases = self.options.bias.per_move(ratings, self.options.seed ^ board.key());
        self.moves = candidates
            .iter()
            .zip(biases)
            .map(|(each, bias)| RootMove::new(each.mv(), bias))
            .collect();
        self.options.lines = self.options.lines.clamp(1, self.moves.len());
    }

    /// `None` if the budget ran out first.
    fn finish_pass<B: Solvable>(&mut self, searcher: &mut Searcher<B>, board: &B) -> Option<()> {
        if self.seen == 0 {
            let start = searcher.budget.nodes();
            let proved = self.prove_every_move(searcher, board);
            self.last_node = self.last_node.map(|last| last + searcher.budget.nodes() - start);
            // Sure wins go first, and sure losses last.
            self.moves.sort_by_key(|mv| Reverse(if mv.is_settled { mv.score() } else { 0 }));
            proved?;
        }
        searcher.budget.cut_to(self.last_node.unwrap_or(u64::MAX));
        while self.seen < self.width() && !self.needs_long_proofs() {
            self.look_at_next(searcher, board)?;
            // Insert it among the leading moves, by score.
            let (score, leaders) =
                (self.moves[self.seen].biased_score(), self.seen.min(self.options.lines));
            if let Some(rank) =
                self.moves[..leaders].iter().position(|mv| score > mv.biased_score())
            {
                self.moves[rank..=self.seen].rotate_right(1);
            }
            self.seen += 1;
        }
        self.publish();
        Some(())
    }

    /// How many moves this pass looks at. A loss is proved only by all of them.
    fn width(&self) -> usize {
        let is_narrow = self.pass.depth > 1 && !score::is_loss(self.moves[0].score());
        if is_narrow { self.moves.len().min(self.options.width) } else { self.moves.len() }
    }

    /// With all its lines won, longer proofs are a far quicker way to a shorter win than this pass is.
    fn needs_long_proofs(&self) -> bool {
        let Options { lines, proof_plies, .. } = self.options;
        self.pass.proof_plies < proof_plies
            && self.seen >= lines
            && score::is_win(self.moves[lines - 1].score())
    }

    /// Tests every move for the wins that this pass can prove, and for a loss at once.
    fn prove_every_move<B: Solvable>(
        &mut self,
        searcher: &mut Searcher<B>,
        board: &B,
    ) -> Option<()> {
        let horizon = self.pass.proof_plies;
        // The shorter wins first, or the search for long ones might use up the nodes.
        let longer_wins = (3..horizon).step_by(2).map(|plies| (Claim::Wins, plies));
        for (claim, plies) in [(Claim::Wins, 1), (Claim::Loses, 2)].into_iter().chain(longer_wins) {
            let wins = self.moves.iter().filter(|mv| mv.is_settled && score::is_win(mv.score()));
            if plies <= horizon && wins.count() < self.options.lines {
                self.moves.iter_mut().try_for_each(|mv| mv.prove(searcher, board, claim, plies))?;
            }
        }
        Some(())
    }

    fn look_at_next<B: Solvable>(&mut self, searcher: &mut Searcher<B>, board: &B) -> Option<()> {
        let Pass { depth, question, proof_plies } = self.pass;
        let rank = (self.seen + 1).saturating_sub(self.options.lines);
        let to_beat =
            if rank > 0 { self.moves[self.options.lines - 1].biased_score() } else { -INFINITY };
        let mv = &mut self.moves[self.seen];
        let alpha = with_bias(to_beat, -mv.bias);
        // Only a move that may be played is worth proving safe.
        if score::is_loss(alpha) {
            mv.prove(searcher, board, Claim::Loses, proof_plies)?;
        }
        if mv.is_settled {
            return Some(());
        }
        let line = match question {
            Some(question) => board.solve(searcher, mv.mv, alpha, question),
            None if depth == 0 => Some(mv.evaluate(searcher, board)),
            None => mv.search(searcher, board, alpha, depth, rank),
        };
        if searcher.budget.is_spent() {
            return None;
        }
        if line.is_some() {
            mv.prove(searcher, board, Claim::Loses, proof_plies)?;
        }
        mv.update(line);
        Some(())
    }

    fn publish(&mut self) {
        self.lines =
            self.moves[..self.options.lines].iter().filter_map(|mv| mv.line.clone()).collect();
        for (line, earlier) in self.lines.iter_mut().zip(&self.earlier_scores) {
            // The mean of two depths is free of the swing between odd and even ones.
            if self.pass.question.is_none()
                && !score::is_proved(line.score)
                && !score::is_proved(*earlier)
            {
                line.score = (line.score + earlier) / 2;
            }
        }
        (self.best, self.lines_pass) = (self.moves[0].mv, self.pass);
    }

    /// Publishes what an unfinished pass has found, where that can be trusted.
    fn pause<B: Solvable>(&mut self, searcher: &mut Searcher<B>, board: &B) -> Progress {
        let (next, all_lose) =
            (&self.moves[self.seen], self.seen == 0 || score::is_loss(self.moves[0].score()));
        // A draw that the solver has proved may yet be bettered.
        let is_solving = self.pass.question == Some(Question::Winner);
        if self.seen >= self.options.lines && !all_lose && !is_solving {
            self.publish();
        } else if self.lines.is_empty() {
            let mv = if all_lose && !next.is_settled { next } else { &self.moves[0] };
            (self.best, self.lines) =
                (mv.mv, vec![mv.line.clone().unwrap_or_else(|| mv.evaluate(searcher, board))]);
        } else if self.seen > 0 && !score::is_loss(self.lines[0].score) {
            // The moves so far may lose, but that proves nothing about the rest.
            let is_safe = next.is_safe_within(self.pass.proof_plies.min(SHORT_PROOF_PLIES));
            self.best = if all_lose && is_safe { next.mv } else { self.moves[0].mv };
        }
        if self.last_node.is_some_and(|last| searcher.budget.nodes() >= last) {
            Progress::Finished
        } else {
            Progress::Paused
        }
    }

    fn begin_next_pass<B: Solvable>(&mut self, board: &B, nodes: u64) -> Progress {
        let (Pass { depth, question, .. }, Options { max_depth, proof_plies, .. }) =
            (self.pass, self.options);
        let leaders = &self.moves[..self.options.lines];
        let is_final = |mv: &RootMove| {
            let plies =
                score::plies_to_end(mv.score()).filter(|_| self.pass.proof_plies == proof_plies);
            mv.is_settled || plies.is_some_and(|plies| i32::from(plies.abs()) + 2 <= depth)
        };
        let choices = self.moves.iter().filter(|mv| !mv.is_settled).count();
        let is_forced = choices == 1 && !self.options.needs_score && !self.moves[0].is_settled;
        if is_forced
            || leaders.iter().all(is_final)
            || question == Some(Question::Margin)
            || question.is_none() && depth >= max_depth
        {
            return Progress::Finished;
        }
        if question.is_some() || leaders.iter().all(|mv| score::is_proved(mv.score())) {
            self.last_node.get_or_insert(nodes + NODES_AFTER_PROOF);
        } else {
            self.last_node = None;
        }
        let to_the_end = board
            .plies_to_solve(depth, nodes, self.options.limits)
            .filter(|&plies| plies <= max_depth && proof_plies > 0);
        let (depth, question) = match (question, to_the_end) {
            (Some(_), _) => (depth, Some(Question::Margin)),
            (None, Some(plies)) => (plies, Some(Question::Winner)),
            (None, None) => (depth + 1, None),
        };
        // With a result in hand, there is nothing better to spend nodes on.
        let due =
            PROOF_PLIES.into_iter().rfind(|&(from, _)| nodes >= from || self.last_node.is_some());
        let is_ample = self.options.limits.nodes.is_none_or(|limit| limit >= AMPLE_NODES);
        let least = if is_ample { SHORT_PROOF_PLIES } else { 0 };
        let proof_plies =
            due.map_or(0, |(_, plies)| plies).max(least).clamp(self.pass.proof_plies, proof_plies);
        self.earlier_scores = leaders.iter().map(RootMove::score).collect();
        (self.pass, self.seen) = (Pass { depth, question, proof_plies }, 0);
        Progress::Deepened
    }
}
