//! The board, read out.

use std::fmt;

use longhouse_rules::{Piece, Square, Turn, tafl::Restricted};

use crate::interface::view::BoardView;

/// Prints a square as a screen reader should say it: `f6, king, on the throne`. It is cheap to
/// make and compare, since a tap changes only a few of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SquareLabel {
    square: Square,
    piece: Option<Piece>,
    remarks: [Option<&'static str>; 12],
}

impl fmt::Display for SquareLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.square, self.piece.map_or("empty", Piece::name))?;
        self.remarks.iter().flatten().try_for_each(|remark| write!(f, ", {remark}"))
    }
}

impl BoardView {
    pub fn describe(&self, square: Square) -> String {
        self.label(square).to_string()
    }

    pub fn label(&self, square: Square) -> SquareLabel {
        let variant = self.position.variant();
        let piece = self.position.piece_at(square);
        let restriction = variant.restriction(square);
        let is_goal_edge = variant.has_edge_escape() && square.is_on_edge(variant.size());
        let is_target = |turn: &Turn| turn.mv.target() == square;
        let has_fallen_king = self.last.as_ref().and_then(Turn::fallen_king) == Some(square);
        let has_captured = piece.is_none()
            && !has_fallen_king
            && self.last.iter().chain(&self.before).any(|turn| turn.takes(square));
        let remarks = [
            (restriction == Some(Restricted::Throne), piece.map_or("throne", |_| "on the throne")),
            (restriction == Some(Restricted::Corner), piece.map_or("corner", |_| "in the corner")),
            (is_goal_edge, piece.map_or("edge", |_| "on the edge")),
            (self.selected == Some(square), "selected"),
            (self.destinations.contains(&square), "can move here"),
            (self.threatened.contains(&square), "under threat"),
            (self.marked == Some(square), "marked"),
            (self.threats.iter().any(is_target), "your opponent could play here"),
            (self.last.iter().any(is_target), "last move"),
            (self.before.iter().any(is_target) && piece.is_some(), "the move before"),
            (has_captured, "captured here"),
            (has_fallen_king, "the king fell here"),
        ];
        SquareLabel {
            square,
            piece,
            remarks: remarks.map(|(holds, remark)| holds.then_some(remark)),
        }
    }
}
