//! The tools for setting up a position.

use longhouse_rules::Piece;

/// They go with the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EditorView {
    /// What a tap puts down, or `None` for the eraser.
    pub tool: Option<Piece>,
    /// Whether the position can be played, analysed or shared.
    pub is_playable: bool,
}
