//! The end of a game of Flip, searched to the last square with nothing pruned.

use std::cmp::Reverse;

use longhouse_rules::ruinlink::Position;
use longhouse_rules::{Mode, Square};

use super::board::{encode, lead};
use crate::board::PackedMove;
use crate::limits::{Budget, Limits};
use crate::network::Evaluator;
use crate::score;
use crate::search::{Bound, Choice, Entry, NODES_AFTER_PROOF, Table};

/// About this many nodes settle a position with this many empty squares, and each further square
/// takes three times as many.
const TYPICAL_COST: (u64, u32) = (60_000, 14);
const MAX_EMPTY: usize = 19;
/// What a slow device's browser manages.
const NODES_PER_MILLISECOND: u64 = 1_500;

/// With fewer empty squares, a look in the table costs more than it saves.
const TABLE_MIN_EMPTY: usize = 4;
/// With fewer empty squares, moves are ordered by what they flip and not by the network.
const NETWORK_MIN_EMPTY: usize = 9;

/// Sets the solver's entries, whose scores are leads, apart from the search's in the shared table.
const SALT: u64 = 0x5851_f42d_4c95_7f2d;

pub(crate) struct Solver<'a, 'clock> {
    pub evaluator: &'a mut Evaluator<Position>,
    pub table: &'a mut Table,
    pub budget: &'a mut Budget<'clock>,
}

/// Whether these limits should be enough to solve the position.
pub(crate) fn is_within_reach(position: &Position, limits: Limits) -> bool {
    let in_time =
        limits.time.map(|time| (time.as_millis() as u64).saturating_mul(NODES_PER_MILLISECOND));
    let (nodes, (cost, at)) =
        (in_time.into_iter().chain(limits.nodes).min().unwrap_or(u64::MAX), TYPICAL_COST);
    position.variant().mode() == Some(Mode::Flip)
        && position.empty_count() as usize <= MAX_EMPTY
        && cost * 3_u64.pow(position.empty_count()) / 3_u64.pow(at) <= nodes
}

impl Solver<'_, '_> {
    /// Settles who wins, and then narrows down the final lead for as long as the budget lasts.
    /// `None` if not even the winner was found. `guess` stands unless a better move is proved.
    pub fn solve(&mut self, position: &Position, guess: PackedMove) -> Option<Choice> {
        let empty: Vec<Square> = position.moves().collect();
        let area = i32::from(position.variant().size()).pow(2);
        let (mut least, mut most, mut mv) = (-area, area, guess);
        while least < most {
            // First a win, then a draw, then by halves.
            let open_question = [1, 0].into_iter().find(|&goal| least < goal && goal <= most);
            let goal = open_question.unwrap_or((least + most + 1).div_euclid(2));
            let (bound, best) = self.try_moves(position, &empty, goal, mv);
            if self.budget.is_spent() {
                break;
            } else if bound >= goal {
                (least, mv) = (bound, best);
            } else {
                most = bound;
            }
            if least.signum() == most.signum() {
                self.budget.cut_to(NODES_AFTER_PROOF);
            }
        }
        let score = score::final_count(least, empty.len());
        (least.signum() == most.signum()).then_some(Choice {
            mv,
            score,
            earlier_score: score,
            depth: empty.len() as i32,
        })
    }

    /// Whether the side to move can end with a lead of `goal`: the result is a lower bound on its
    /// final lead if that is `goal` or more, and an upper bound if not.
    fn bound(&mut self, position: &Position, empty: &[Square], goal: i32) -> i32 {
        self.budget.count_node();
        match *empty {
            [] => lead(position),
            [last] => lead_after(position, last),
            [first, second] => self.last_two(position, [first, second], goal),
            _ if empty.len() < TABLE_MIN_EMPTY => {
                self.try_moves(position, empty, goal, PackedMove::NONE).0
            }
            _ => self.look_up_or_try(position, empty, goal),
        }
    }

    fn look_up_or_try(&mut self, position: &Position, empty: &[Square], goal: i32) -> i32 {
        let key = position.hash() ^ SALT;
        let entry = self.table.get(key, 0);
        if let Some(entry) = entry.filter(|entry| entry.is_conclusive(goal)) {
            return entry.score;
        }
        let (score, mv) =
            self.try_moves(position, empty, goal, entry.map_or(PackedMove::NONE, |entry| entry.mv));
        if !self.budget.is_spent() {
            let bound = if score >= goal { Bound::Lower } else { Bound::Upper };
            self.table.put(key, 0, Entry { mv, score, bound, depth: empty.len() as i32 });
        }
        score
    }

    fn try_moves(
        &mut self,
        position: &Position,
        empty: &[Square],
        goal: i32,
        table_move: PackedMove,
    ) -> (i32, PackedMove) {
        let mut order = [(Reverse(0), 0_u8); MAX_EMPTY];
        let order = &mut order[..empty.len()];
        for (index, &square) in empty.iter().enumerate() {
            let promise = if encode(square) == table_move {
                i32::MAX
            } else {
                self.promise(position, square, empty.len())
            };
            order[index] = (Reverse(promise), index as u8);
        }
        order.sort_unstable();
        let mut best = (i32::MIN, table_move);
        let mut rest = [empty[0]; MAX_EMPTY];
        for &(_, index) in &*order {
            let square = empty[usize::from(index)];
            rest[..empty.len()].copy_from_slice(empty);
            rest[usize::from(index)] = empty[empty.len() - 1];
            let score = -self.bound(&after(position, square), &rest[..empty.len() - 1], 1 - goal);
            if score > best.0 {
                best = (score, encode(square));
            }
            if score >= goal || self.budget.is_spent() {
                break;
            }
        }
        best
    }

    fn promise(&mut self, position: &Position, square: Square, empty: usize) -> i32 {
        if empty >= NETWORK_MIN_EMPTY {
            -self.evaluator.evaluate(&after(position, square))
        } else {
            lead_after(position, square)
        }
    }

    /// As [`Self::bound`]. Nearly all nodes are here, and most need no move played.
    fn last_two(&mut self, position: &Position, [a, b]: [Square; 2], goal: i32) -> i32 {
        let mut moves = [(lead_after(position, a), a, b), (lead_after(position, b), b, a)];
        if moves[0].0 < moves[1].0 {
            moves.swap(0, 1);
        }
        let mut best = i32::MIN;
        for (lead, mine, theirs) in moves {
            // The reply takes at least one from the lead.
            if lead - 1 < goal {
                return best.max(lead - 1);
            }
            best = best.max(-lead_after(&after(position, mine), theirs));
            if best >= goal {
                break;
            }
        }
        best
    }
}

#[inline]
fn after(position: &Position, square: Square) -> Position {
    let mut next = *position;
    next.play(square);
    next
}

/// The lead of the side to move once it has played on `square`.
#[inline]
fn lead_after(position: &Position, square: Square) -> i32 {
    let flipped = position.hits(square).into_iter().fold(0, |all, hit| all << 16 | u64::from(hit));
    lead(position) + 1 + 2 * flipped.count_ones() as i32
}
