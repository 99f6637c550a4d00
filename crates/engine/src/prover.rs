//! Proves puzzles, by a search that looks at every move which could matter and evaluates nothing.
//!
//! It knows nothing of repetition: a position takes eight plies to come a third time.

use std::cmp::Reverse;

use longhouse_rules::{Move, Position, Side, ruinlink, tafl};
use serde::{Deserialize, Serialize};

use crate::board::{Board, End, MoveKind, PackedMove, Threat, on_board};

/// The value of a game that is won on the last ply. Each ply sooner adds one.
const WON: i32 = 1_000;
const UNBOUNDED: i32 = 2 * WON;
/// By so many pieces a gain has to beat every other first move.
const MARGIN: i32 = 2;

/// What the side to move has to do, in a given number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Win with at most so many of its own.
    Win,
    /// Keep the opponent from winning with at most so many of his.
    Hold,
    /// After so many each, lead by two pieces more than after any other first move.
    Gain,
}

/// A position with a goal.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    start: Position,
    plies: usize,
    counts_pieces: bool,
    /// The least value that meets the goal.
    target: i32,
}

impl Problem {
    /// The game must not be over.
    pub fn new(start: Position, goal: Goal, moves: u8) -> Self {
        // Only in RuinLink can the loser be forced to make the move that ends the game.
        let to_win = 2 * usize::from(moves) - usize::from(start.variant().mode().is_none());
        let (plies, target) = match goal {
            Goal::Win => (to_win, WON),
            Goal::Hold => (to_win + 1, 0),
            Goal::Gain => (2 * usize::from(moves), 0),
        };
        let problem = Self { start, plies, counts_pieces: goal == Goal::Gain, target };
        if goal == Goal::Gain {
            Self { target: problem.runner_up() + MARGIN, ..problem }
        } else {
            problem
        }
    }

    /// The first moves that meet the goal.
    pub fn answers(&self) -> impl Iterator<Item = Move> {
        self.start.legal_moves().into_iter().filter(|&mv| self.is_met_after(&[mv]))
    }

    /// The one first move that meets the goal, if there is just one.
    pub fn key(&self) -> Option<Move> {
        let mut answers = self.answers();
        answers.next().filter(|_| answers.next().is_none())
    }

    /// How many pieces a gain has to add to the solver's lead, unless a result decides it.
    pub fn least_gain(&self) -> Option<i32> {
        let lead = lead_of(&self.start, self.start.side_to_move());
        (self.target.abs() < WON / 2).then_some(self.target - lead)
    }

    /// Whether the goal can still be met, against any play, after these legal moves of both sides.
    pub fn is_met_after(&self, played: &[Move]) -> bool {
        self.value(played, self.target - 1, self.target) >= self.target
    }

    /// Both sides' best play after these legal moves, for as long as the goal looks ahead.
    pub fn best_play(&self, played: &[Move]) -> Vec<Move> {
        let mut line = played.to_vec();
        while let Some(mv) = (line.len() < self.plies).then(|| self.best_move(&line)).flatten() {
            line.push(mv);
        }
        line.split_off(played.len())
    }

    /// Of equally good moves, the opponent's leaves the solver fewest answers. Then captures count.
    fn best_move(&self, played: &[Move]) -> Option<Move> {
        let (position, is_solvers) = (self.position_after(played), played.len().is_multiple_of(2));
        let with = |moves: &[Move]| [played, moves].concat();
        let sign = if is_solvers { 1 } else { -1 };
        let mut ranked: Vec<_> = (position.legal_moves().into_iter())
            .map(|mv| (sign * self.value(&with(&[mv]), -UNBOUNDED, UNBOUNDED), mv))
            .collect();
        let best = ranked.iter().map(|&(value, _)| value).max()?;
        ranked.retain(|&(value, _)| value == best);

        let is_resisting = !is_solvers && played.len() + 1 < self.plies && -best >= self.target;
        ranked.into_iter().map(|(_, mv)| mv).min_by_key(|&mv| {
            let next = self.position_after(&with(&[mv]));
            let tries = if is_resisting { next.legal_moves() } else { Vec::new() };
            let answers =
                tries.into_iter().filter(|&answer| self.is_met_after(&with(&[mv, answer])));
            (answers.count(), Reverse(lead_of(&next, position.side_to_move())))
        })
    }

    /// The value of the second best first move.
    fn runner_up(&self) -> i32 {
        let [mut best, mut second] = [-UNBOUNDED; 2];
        for mv in self.start.legal_moves() {
            if self.value(&[mv], second, second + 1) > second {
                // One win is as good as another, however soon.
                let value = self.value(&[mv], second, UNBOUNDED).clamp(-WON, WON);
                (best, second) = (best.max(value), second.max(best.min(value)));
            }
        }
        // No lead beats a second win.
        if second == WON { UNBOUNDED } else { second.max(-WON / 2) }
    }

    fn position_after(&self, played: &[Move]) -> Position {
        let play = |position: Position, &mv| position.after(mv).expect("the moves are legal").0;
        played.iter().fold(self.start, play)
    }

    /// The value for the solver after these moves. Outside `alpha..beta` it is only a bound.
    fn value(&self, played: &[Move], alpha: i32, beta: i32) -> i32 {
        let (position, plies) =
            (self.position_after(played), self.plies.saturating_sub(played.len()));
        let solver = self.start.side_to_move();
        if let Some(outcome) = position.outcome() {
            return end_value(End::of(outcome, solver), plies);
        }
        let mut search = AlphaBeta {
            counts_pieces: self.counts_pieces,
            killers: vec![PackedMove::NONE; plies + 1],
        };
        let mut for_mover =
            |alpha, beta| on_board!(&position, board => search.value(board, plies, alpha, beta));
        if position.side_to_move() == solver {
            for_mover(alpha, beta)
        } else {
            -for_mover(-beta, -alpha)
        }
    }
}

fn lead_of(position: &Position, side: Side) -> i32 {
    position.count(side).cast_signed() - position.count(!side).cast_signed()
}

fn end_value(end: End, plies_left: usize) -> i32 {
    let sign = match end {
        End::Won => 1,
        End::Lost => -1,
        End::Counted(lead) => lead.signum(),
    };
    sign * (WON + plies_left as i32)
}

trait Counted: Board {
    fn pieces_of(&self, side: Side) -> u32;

    fn lead(&self) -> i32 {
        self.pieces_of(self.mover()).cast_signed() - self.pieces_of(!self.mover()).cast_signed()
    }
}

impl<const N: u8, R: tafl::FixedRules> Counted for tafl::Position<N, R> {
    fn pieces_of(&self, side: Side) -> u32 {
        self.count(side)
    }
}

impl Counted for ruinlink::Position {
    fn pieces_of(&self, side: Side) -> u32 {
        self.count(side)
    }
}

/// Alpha-beta to a fixed depth, where a game that goes on scores its lead in pieces, or nothing.
struct AlphaBeta {
    counts_pieces: bool,
    /// By the plies left, the move that last caused a cut-off.
    killers: Vec<PackedMove>,
}

impl AlphaBeta {
    fn value<B: Counted>(&mut self, board: &B, plies: usize, alpha: i32, beta: i32) -> i32 {
        if plies == 0 {
            return if self.counts_pieces { board.lead() } else { 0 };
        }
        let (kind, mut best) = match board.threat() {
            Threat::Winning => return end_value(End::Won, plies - 1),
            _ if !self.counts_pieces && !board.may_end_within(plies) => return 0,
            Threat::Threatened if plies > 1 => {
                (MoveKind::Defences, end_value(End::Lost, plies - 2))
            }
            _ => (MoveKind::All, -UNBOUNDED),
        };
        let killer =
            Some(self.killers[plies]).filter(|&mv| mv != PackedMove::NONE && board.allows(mv));
        if let Some(killer) = killer {
            best = best.max(self.value_after(board, killer, plies, alpha, beta));
        }
        if best < beta {
            for mv in self.ordered(board, kind, plies).into_iter().filter(|&mv| Some(mv) != killer)
            {
                best = best.max(self.value_after(board, mv, plies, alpha.max(best), beta));
                if best >= beta {
                    self.killers[plies] = mv;
                    break;
                }
            }
        }
        best
    }

    fn value_after<B: Counted>(
        &mut self,
        board: &B,
        mv: PackedMove,
        plies: usize,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut next = *board;
        match next.play(mv) {
            Some(end) => end_value(end, plies - 1),
            None => -self.value(&next, plies - 1, -beta, -alpha),
        }
    }

    /// Far from the leaves, it pays to try the largest captures first.
    fn ordered<B: Counted>(&self, board: &B, kind: MoveKind, plies: usize) -> Vec<PackedMove> {
        let mut moves = Vec::with_capacity(144);
        board.generate(kind, |mv| moves.push(mv));
        if plies > 2 {
            moves.sort_by_cached_key(|&mv| {
                let mut next = *board;
                next.play(mv);
                next.lead()
            });
        }
        moves
    }
}
