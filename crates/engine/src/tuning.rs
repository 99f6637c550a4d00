//! The settings of the search that differ between the families.

use longhouse_rules::Side;

use crate::score::Score;

/// How selective the search is in one family of games.
pub(crate) struct Tuning {
    /// How far past the horizon forcing moves are followed.
    pub forcing_plies: u32,
    /// The lead over beta, for each ply of depth left, that the other side is not expected to undo.
    pub futility_margin: Score,
    /// The number of moves tried in a position is this, plus the square of the depth.
    pub base_width: usize,
    /// Late moves lose log₂ depth × log₂ rank × this many hundredths of a ply.
    pub reduction: u32,
    /// The side whose answers to a threat are so few that they cost no depth.
    pub extended_side: Option<Side>,
}
