//! When a search of Flip hands over to the solver, and what it gets back.

use longhouse_rules::Mode;
use longhouse_rules::ruinlink::Position;

use super::board::decode;
use super::flip_board::{Bitboards, FlipBoard};
use super::solver::{MAX_EMPTY, Solver};
use crate::board::PackedMove;
use crate::limits::Limits;
use crate::score::{self, Score};
use crate::search::{Pv, Question, Searcher, Solvable};

/// About this many nodes tell who wins with the most empty squares that the solver takes on.
/// Each square fewer leaves two fifths of that.
const GREATEST_COST: u64 = 27_000_000;
/// The solver's pace in a browser, on the small board and on the larger ones.
const NODES_PER_MILLISECOND: (u64, u64) = (4_000, 1_500);
/// The search comes first, for up to this many nodes, in case the solver runs out of time.
const NODES_BEFORE_SOLVING: u64 = 70_000;

impl Solvable for Position {
    fn plies_to_solve(&self, depth: i32, nodes: u64, limits: Limits) -> Option<i32> {
        let (empty, variant) = (self.empty_count(), self.variant());
        if variant.mode() != Some(Mode::Flip) || empty as usize > MAX_EMPTY {
            return None;
        }
        let cost = (empty as usize..MAX_EMPTY).fold(GREATEST_COST, |cost, _| cost * 2 / 5);
        let pace =
            if variant.size() == 8 { NODES_PER_MILLISECOND.0 } else { NODES_PER_MILLISECOND.1 };
        let is_in_reach = limits.nodes.is_none_or(|allowed| 3 * cost <= allowed)
            && limits.time.is_none_or(|time| u128::from(cost / pace) <= time.as_millis());
        // A pass that reached the last square would do the solver's work, far more slowly.
        let has_searched =
            nodes >= (cost / 2).min(NODES_BEFORE_SOLVING) || depth + 1 >= empty as i32;
        (is_in_reach && has_searched).then_some(empty as i32)
    }

    fn solve(
        &self,
        searcher: &mut Searcher<Self>,
        mv: PackedMove,
        alpha: Score,
        question: Question,
    ) -> Option<Pv> {
        let Searcher { tables, budget, .. } = searcher;
        let mut solver = Solver { table: &mut tables.transpositions, budget };
        let (next, plies) = (self.after(decode(mv)), self.empty_count() as usize);
        let widest =
            if question == Question::Winner { 1 } else { i32::from(self.variant().size()).pow(2) };
        let needed = (-widest..=widest).find(|&lead| score::final_count(lead, plies) > alpha)?;
        let empty = next.moves().collect();
        let (lead, mut moves) = match Bitboards::of(&next) {
            Some(board) => solver.solve(board, empty, needed, widest),
            None => solver.solve(next, empty, needed, widest),
        }?;
        moves.insert(0, mv);
        Some(Pv { moves, score: score::final_count(lead, plies) })
    }
}
