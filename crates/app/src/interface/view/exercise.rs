//! What goes around a puzzle and a lesson.

use longhouse_rules::Piece;

/// The solver's side and standing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleView {
    /// His side's ordinary piece.
    pub solver: Piece,
    /// Which puzzles he has asked for, as a link's `of` has it.
    pub course: &'static str,
    /// His puzzle rating.
    pub rating: u16,
    /// The same before this puzzle.
    pub rating_before: u16,
    /// Whether each of the last few was solved, the latest last.
    pub latest: Vec<bool>,
    /// How many mistakes have come back.
    pub mistakes_due: usize,
    /// Whether it has been solved, or shown.
    pub is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonView {
    /// What the step asks, while the status line is saying something else.
    pub reminder: &'static str,
}
