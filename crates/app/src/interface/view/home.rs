//! What Home shows.

use longhouse_rules::Family;

use super::BoardView;

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    /// The open game's, which gives the page its colours and the puzzles their family.
    pub family: Family,
    pub featured: FeaturedGame,
    /// `None` until the puzzles have been fetched.
    pub daily_puzzle: Option<DailyPuzzle>,
    /// The small print of Fix my mistakes, Learn and Puzzles.
    pub mistakes: String,
    pub lessons: String,
    pub puzzles: String,
}

/// The game that [`Command::QuickPlay`](crate::Command::QuickPlay) leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct FeaturedGame {
    /// `Continue`, or `Play` for a game that has not begun.
    pub verb: &'static str,
    /// Whose turn it is, or what kind of game it would be.
    pub state: String,
    pub awaits_player: bool,
    pub title: String,
    /// The side, the opponent and the move, a line each.
    pub details: String,
    pub board: BoardView,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DailyPuzzle {
    pub detail: String,
    pub is_solved: bool,
    pub board: BoardView,
}
