//! What a search has found.

use longhouse_rules::Move;

use crate::score::Score;

/// The best move, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    /// The move to play.
    pub best: Move,
    /// The share of the points, from 0 to 1, that the side to move can expect.
    pub chance: f32,
    /// The plies to a proved win, or minus the plies to a proved loss.
    pub forced: Option<i16>,
    /// How many plies ahead the most promising moves were searched.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
    pub(crate) score: Score,
}

/// One of the best moves, with the play that is expected to follow.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The move, then both sides' best play. A proved line goes to the end of the game, or to a
    /// repetition that leads there.
    pub moves: Vec<Move>,
    /// The share of the points, from 0 to 1, that the side to move can expect after that move.
    pub chance: f32,
    /// The result of that move, if it is certain.
    pub proof: Option<Proof>,
    /// The log-odds of that chance in hundredths, which is the same on every platform.
    pub odds: i32,
    pub(crate) score: Score,
}

/// A result that holds against any play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It wins within this many plies.
    Win(u16),
    /// It loses within this many plies.
    Loss(u16),
    /// Neither side can win.
    Draw,
}
