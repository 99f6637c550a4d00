//! The end of a game of Flip, searched to the last square with nothing pruned.

use std::cmp::Reverse;

use longhouse_rules::ruinlink::Position;
use longhouse_rules::{Mode, Square};

use super::board::{decode, encode, lead};
use crate::board::PackedMove;
use crate::limits::{Budget, Limits};
use crate::network::Evaluator;
use crate::score::{self, Score};
use crate::search::{Bound, Entry, Question, Searcher, Solvable, Table, Variation};

/// About this many nodes settle a position with this many empty squares, and each further square
/// takes three times as many.
const TYPICAL_COST: (u64, u32) = (60_000, 14);
const MAX_EMPTY: usize = 19;
/// What a slow device's browser manages.
const NODES_PER_SECOND: f64 = 1.5e6;

/// With fewer empty squares, a look in the table costs more than it saves.
const TABLE_MIN_EMPTY: usize = 4;
/// With fewer empty squares, moves are ordered by what they flip and not by the network.
const NETWORK_MIN_EMPTY: usize = 9;

/// Sets the solver's entries, whose scores are leads, apart from the search's in the shared table.
const SALT: u64 = 0x5851_f42d_4c95_7f2d;

/// The search comes first, for this share of the solver's cost, in case the solver runs out of time.
const SEARCH_SHARE: u64 = 16;

impl Solvable for Position {
    fn plies_to_solve(&self, nodes: u64, limits: Limits) -> Option<i32> {
        let empty = self.empty_count();
        if self.variant().mode() != Some(Mode::Flip) || empty as usize > MAX_EMPTY {
            return None;
        }
        let cost = TYPICAL_COST.0 * 3_u64.pow(empty) / 3_u64.pow(TYPICAL_COST.1);
        let in_time = limits.time.map(|time| (time.as_secs_f64() * NODES_PER_SECOND) as u64);
        let is_in_reach = in_time.into_iter().chain(limits.nodes).all(|allowed| cost <= allowed);
        (is_in_reach && nodes >= cost / SEARCH_SHARE).then_some(empty as i32)
    }

    fn solve(
        &self,
        searcher: &mut Searcher<Self>,
        mv: PackedMove,
        alpha: Score,
        question: Question,
    ) -> Option<Variation> {
        let Searcher { evaluator, memory, budget, .. } = searcher;
        let mut solver = Solver { evaluator, table: &mut memory.table, budget };
        let (next, plies) = (after(self, decode(mv)), self.empty_count() as usize);
        let widest =
            if question == Question::Winner { 1 } else { i32::from(self.variant().size()).pow(2) };
        let needed = (-widest..=widest).find(|&lead| score::final_count(lead, plies) > alpha)?;
        let lead = solver.lead_of_last_mover(&next, needed, widest)?;
        let moves = [mv].into_iter().chain(solver.line(next, -lead)).collect();
        Some(Variation { moves, score: score::final_count(lead, plies) })
    }
}

struct Solver<'a, 'clock> {
    evaluator: &'a mut Evaluator<Position>,
    table: &'a mut Table,
    budget: &'a mut Budget<'clock>,
}

impl Solver<'_, '_> {
    /// The final lead of the side that has just moved, if it is `needed` or more. A lead counts
    /// for `widest` at most, either way.
    fn lead_of_last_mover(&mut self, position: &Position, needed: i32, widest: i32) -> Option<i32> {
        let empty: Vec<Square> = position.moves().collect();
        let (mut least, mut most) = (-widest, widest);
        while least < most && needed <= most && !self.budget.is_spent() {
            // First a win, then what is needed, then by halves.
            let open_question =
                [needed.max(1), needed].into_iter().find(|&goal| least < goal && goal <= most);
            let goal = open_question.unwrap_or((least + most + 1).div_euclid(2));
            let bound = (-self.bound(position, &empty, 1 - goal)).clamp(least, most);
            if bound >= goal { least = bound } else { most = bound }
        }
        (needed <= most && !self.budget.is_spent()).then_some(least)
    }

    /// The moves to the end, in which each side keeps to `lead` for the side to move if it can.
    fn line(&mut self, mut position: Position, mut lead: i32) -> impl Iterator<Item = PackedMove> {
        std::iter::from_fn(move || {
            let empty: Vec<Square> = position.moves().collect();
            let first = self
                .table
                .get(position.hash() ^ SALT, 0)
                .map_or(PackedMove::NONE, |entry| entry.mv);
            let (_, mv) =
                (!empty.is_empty()).then(|| self.try_moves(&position, &empty, lead, first))?;
            (position, lead) = (after(&position, decode(mv)), -lead);
            Some(mv)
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
