//! Games whose last moves can be searched to the very end.

use super::pv::Pv;
use super::searcher::Searcher;
use crate::board::PackedMove;
use crate::limits::Limits;
use crate::network::Features;
use crate::score::Score;

/// What a solver is to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Winner,
    Margin,
}

pub(crate) trait Solvable: Features {
    /// The plies left, if a search that is `depth` deep after `nodes` nodes should now solve the game.
    fn plies_to_solve(&self, _depth: i32, _nodes: u64, _limits: Limits) -> Option<i32> {
        None
    }

    /// The true line of a move, if it scores more than `alpha`.
    fn solve(
        &self,
        _: &mut Searcher<Self>,
        _: PackedMove,
        _alpha: Score,
        _: Question,
    ) -> Option<Pv> {
        None
    }
}
