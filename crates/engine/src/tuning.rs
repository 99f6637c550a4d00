//! The settings of the search that differ between the games. Each was chosen by matches.

use longhouse_rules::Side;

use crate::score::Score;

/// How selective the search is in one kind of game.
pub(crate) struct Tuning {
    /// How far past the horizon forcing moves are followed.
    pub forcing_plies: u32,
    /// The lead over beta, for each ply of depth left, that the other side is not expected to undo.
    pub futility_margin: Score,
    /// A side that is this far below alpha, for each ply of depth left, tries half as many moves.
    pub despair_margin: Score,
    /// The number of moves tried in a position is this, plus some for its depth.
    pub base_width: i32,
    /// Those are this many eighths of the square of the depth.
    pub widening: i32,
    /// Late moves lose log₂ depth × log₂ rank × this many hundredths of a ply.
    pub reduction: i32,
    /// They lose this many more for each logit by which they are rated below the best.
    pub reduction_by_rating: i32,
    /// How many per cent of what searches have learned of the network's errors are applied.
    pub correction: i32,
    /// The side whose answers to a threat are so few that they cost no depth.
    pub extended_side: Option<Side>,
}

impl Tuning {
    pub const COPENHAGEN: Self = Self {
        forcing_plies: 6,
        futility_margin: 44,
        despair_margin: 64,
        base_width: 4,
        widening: 6,
        reduction: 45,
        reduction_by_rating: 0,
        correction: 80,
        extended_side: Some(Side::ATTACKERS),
    };

    pub const BRANDUBH: Self = Self {
        forcing_plies: 4,
        futility_margin: 128,
        despair_margin: 96,
        widening: 10,
        reduction: 30,
        reduction_by_rating: 25,
        correction: 0,
        ..Self::COPENHAGEN
    };

    pub const RUINLINK: Self = Self {
        forcing_plies: 0,
        futility_margin: 100,
        despair_margin: 320,
        base_width: 3,
        widening: 8,
        reduction: 52,
        reduction_by_rating: 45,
        correction: 0,
        extended_side: None,
    };
}
