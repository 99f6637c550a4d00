//! The settings of the search that differ between the games.

use longhouse_rules::Side;

use crate::score::Score;

#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    /// How far past the horizon forcing moves are followed.
    pub forcing_plies: u32,
    /// The lead over beta, for each ply of depth left, that the other side is not expected to undo.
    pub futility_margin: Score,
    /// A side that is this far below alpha, for each ply of depth left, tries half as many moves.
    pub despair_margin: Score,
    /// The number of moves tried in a position is this, plus some for its depth.
    pub base_width: i32,
    /// The moves added to that: depth² × this ÷ 8.
    pub widening: i32,
    /// Late moves lose log₂ depth × log₂ rank × this many hundredths of a ply.
    pub reduction: i32,
    /// They lose this many more for each logit by which they are rated below the best.
    pub reduction_by_rating: i32,
    /// The share of the correction history that is applied, in per cent.
    pub correction: i32,
    /// The side whose answers to a threat are so few that they cost no depth.
    pub extended_side: Option<Side>,
}
