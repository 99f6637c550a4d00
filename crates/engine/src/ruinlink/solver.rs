//! The end of a game of Flip, searched to the last square with nothing pruned.

use std::cmp::Reverse;

use longhouse_rules::Square;

use super::board::{decode, encode};
use super::flip_board::FlipBoard;
use crate::board::PackedMove;
use crate::limits::Budget;
use crate::search::{Bound, Entry, TranspositionTable};

pub(super) const MAX_EMPTY: usize = 22;
/// With fewer empty squares, a look in the table costs more than it saves.
const TABLE_MIN_EMPTY: usize = 4;
/// With fewer empty squares, moves are ordered without a look at the replies.
const REPLIES_MIN_EMPTY: usize = 8;

/// Each method takes the board's empty squares, always in one order: breaking ties the same way
/// gives the most transpositions.
pub(super) struct Solver<'a, 'clock> {
    pub table: &'a mut TranspositionTable,
    pub budget: &'a mut Budget<'clock>,
}

impl Solver<'_, '_> {
    /// The final lead of the side that has just moved and the moves to it, if it is `needed` or more.
    /// A lead counts for `widest` at most, either way.
    pub fn solve(
        &mut self,
        board: impl FlipBoard,
        empty: Vec<Square>,
        needed: i32,
        widest: i32,
    ) -> Option<(i32, Vec<PackedMove>)> {
        let (mut least, mut most) = (-widest, widest);
        while least < most && needed <= most && !self.budget.is_spent() {
            // Most moves fall short of what is needed, so that comes first. Then a win, then by halves.
            let open_question = [needed, 1].into_iter().find(|&goal| least < goal && goal <= most);
            let goal = open_question.unwrap_or((least + most + 1).div_euclid(2));
            let bound = (-self.bound(&board, &empty, 1 - goal)).clamp(least, most);
            if bound >= goal { least = bound } else { most = bound }
        }
        (needed <= most && !self.budget.is_spent())
            .then(|| (least, self.line(board, empty, -least)))
    }

    /// The moves to the end, in which each side keeps to `lead` for the side to move if it can.
    fn line(
        &mut self,
        mut board: impl FlipBoard,
        mut empty: Vec<Square>,
        mut lead: i32,
    ) -> Vec<PackedMove> {
        let mut moves = Vec::new();
        while !empty.is_empty() {
            let first = self.table.get(board.key(), 0).map_or(PackedMove::NONE, |entry| entry.mv);
            let (_, mv) = self.try_moves(&board, &empty, lead, first);
            (board, lead) = (board.after(decode(mv)), -lead);
            empty.retain(|&square| square != decode(mv));
            moves.push(mv);
        }
        moves
    }

    /// Whether the side to move can end with a lead of `goal`: the result is a lower bound on its
    /// final lead if that is `goal` or more, and an upper bound if not.
    #[inline]
    fn bound(&mut self, board: &impl FlipBoard, empty: &[Square], goal: i32) -> i32 {
        self.budget.count_node();
        match *empty {
            [] => board.lead(),
            [last] => lead_after(board, last),
            [first, second] => last_two(board, [first, second], goal),
            _ if empty.len() < TABLE_MIN_EMPTY => {
                self.try_moves(board, empty, goal, PackedMove::NONE).0
            }
            _ => self.look_up_or_try(board, empty, goal),
        }
    }

    fn look_up_or_try(&mut self, board: &impl FlipBoard, empty: &[Square], goal: i32) -> i32 {
        let key = board.key();
        let entry = self.table.get(key, 0);
        if let Some(entry) = entry.filter(|entry| entry.is_conclusive(goal)) {
            return entry.score;
        }
        let first = entry.map_or(PackedMove::NONE, |entry| entry.mv);
        let (score, mv) = self
            .known_success(board, empty, goal)
            .unwrap_or_else(|| self.try_moves(board, empty, goal, first));
        if !self.budget.is_spent() {
            let bound = if score >= goal { Bound::Lower } else { Bound::Upper };
            self.table.put(key, 0, Entry { mv, score, bound, depth: empty.len() as i32 });
        }
        score
    }

    /// An enhanced transposition cutoff: a move that the table already shows to reach the goal.
    fn known_success(
        &self,
        board: &impl FlipBoard,
        empty: &[Square],
        goal: i32,
    ) -> Option<(i32, PackedMove)> {
        let squares = if empty.len() > TABLE_MIN_EMPTY { empty } else { &[] };
        squares.iter().find_map(|&square| {
            let entry = self.table.get(board.after(square).key(), 0)?;
            (entry.bound == Bound::Upper && -entry.score >= goal)
                .then(|| (-entry.score, encode(square)))
        })
    }

    fn try_moves(
        &mut self,
        board: &impl FlipBoard,
        empty: &[Square],
        goal: i32,
        first: PackedMove,
    ) -> (i32, PackedMove) {
        let count = empty.len();
        let mut order = [(Reverse(0), 0_u8); MAX_EMPTY];
        for (index, &square) in empty.iter().enumerate() {
            let priority = if encode(square) == first {
                i16::MAX
            } else {
                priority(board, empty, square) as i16
            };
            order[index] = (Reverse(priority), index as u8);
        }
        order[..count].sort_unstable();
        let (mut best, mut rest) = ((i32::MIN, first), [empty[0]; MAX_EMPTY]);
        for &(_, index) in &order[..count] {
            let square = empty[usize::from(index)];
            (0..count - 1).for_each(|at| rest[at] = empty[at + usize::from(at >= index.into())]);
            let score = -self.bound(&board.after(square), &rest[..count - 1], 1 - goal);
            if score > best.0 {
                best = (score, encode(square));
            }
            if score >= goal || self.budget.is_spent() {
                break;
            }
        }
        best
    }
}

/// How soon a move is tried. These counts lead to far smaller proofs than the network's order does.
#[inline]
fn priority(board: &impl FlipBoard, empty: &[Square], square: Square) -> i32 {
    let flips = board.flips(square);
    if empty.len() < TABLE_MIN_EMPTY {
        flips
    } else if empty.len() < REPLIES_MIN_EMPTY {
        // Taking a square from the other side is nearly as good as using it.
        4 * flips + 3 * board.after_pass().flips(square)
    } else {
        let next = board.after(square);
        let replies =
            empty.iter().filter(|&&reply| reply != square).map(|&reply| next.flips(reply));
        let (all, worst) =
            replies.fold((0, 0), |(all, worst), flips| (all + flips, worst.max(flips)));
        4 * flips - 2 * worst - all
    }
}

/// As [`Solver::bound`]. Most nodes are here, and many need no move played.
#[inline]
fn last_two(board: &impl FlipBoard, [a, b]: [Square; 2], goal: i32) -> i32 {
    let mut moves = [(lead_after(board, a), a, b), (lead_after(board, b), b, a)];
    if moves[0].0 < moves[1].0 {
        moves.swap(0, 1);
    }
    let mut best = i32::MIN;
    for (lead, mine, theirs) in moves {
        // The reply takes at least one from the lead.
        if lead - 1 < goal {
            return best.max(lead - 1);
        }
        best = best.max(lead - 1 - 2 * board.after(mine).flips(theirs));
        if best >= goal {
            break;
        }
    }
    best
}

/// The lead of the side to move once it has played on `square`.
#[inline]
fn lead_after(board: &impl FlipBoard, square: Square) -> i32 {
    board.lead() + 1 + 2 * board.flips(square)
}
