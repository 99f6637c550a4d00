//! The board, read out.

use longhouse_rules::{Piece, Square, tafl::Restricted};

use crate::interface::view::BoardView;

impl BoardView {
    /// A square as a screen reader should say it: `f6, king, on the throne`.
    pub fn describe(&self, square: Square) -> String {
        let variant = self.position.variant();
        let piece = self.position.piece_at(square);
        let restriction = variant.restriction(square);
        let is_last = self.last.as_ref().is_some_and(|turn| turn.mv.target() == square);
        let mut captures = self.last.iter().flat_map(|turn| &turn.captures);
        let has_fallen_king = captures.any(|it| (it.square, it.piece) == (square, Piece::King));
        let remarks = [
            (restriction == Some(Restricted::Throne), piece.map_or("throne", |_| "on the throne")),
            (restriction == Some(Restricted::Corner), piece.map_or("corner", |_| "in the corner")),
            (self.selected == Some(square), "selected"),
            (self.destinations.contains(&square), "can move here"),
            (self.threatened.contains(&square), "under threat"),
            (self.marked == Some(square), "marked"),
            (is_last, "last move"),
            (has_fallen_king, "the king fell here"),
        ];
        let mut name = format!("{square}, {}", piece.map_or("empty", Piece::name));
        for (_, remark) in remarks.into_iter().filter(|&(holds, _)| holds) {
            name.extend([", ", remark]);
        }
        name
    }
}
