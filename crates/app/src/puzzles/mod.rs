//! The puzzles. They are data, which `longhouse-mine` writes: see `puzzles.json`.

mod theme;

use longhouse_engine::prover::Goal;
use longhouse_rules::{Move, Position, Variant};
use serde::{Deserialize, Serialize};
pub use theme::Theme;

use crate::saved::GameId;

/// A position in which just one first move meets a goal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// See [`id_of`].
    pub id: String,
    /// Which of the eight games it is from.
    pub game: Variant,
    /// With the solver to move.
    pub position: String,
    /// What he has to do.
    pub goal: Goal,
    /// How many moves the goal speaks of.
    pub moves: u8,
    /// Both sides' moves, against the most stubborn defence.
    pub solution: Vec<Move>,
    /// The most telling first.
    pub themes: Vec<Theme>,
    /// How hard it is.
    pub rating: u16,
}

/// A puzzle's id depends on its position alone, in any release.
pub fn id_of(position: &Position) -> String {
    GameId::derived(&[position.variant().id(), &position.to_string()]).as_str()[..8].to_owned()
}
