//! What a review says of the last move: its grade, and the squares that show why.

use longhouse_app::{BoardView, Tint};

use super::brush::Brush;

/// 100 units to a square. They are drawn, since a font's would differ from device to device.
const QUESTION_MARK: &str = "M-5-6C-5-13 5-13 5-6C5-2 0-2 0 3M0 10V10.1";
const TICK: &str = "M-8 1L-2 7L8-6";

impl Brush {
    /// For the squares of the last move.
    pub fn colour_of_last(&self, board: &BoardView) -> &'static str {
        match board.verdict {
            Some(Tint::Mistake) => "#f08a0080",
            Some(Tint::Blunder) => "#c93a2870",
            _ => self.palette.last,
        }
    }

    pub fn mark_ringed(&self, board: &BoardView) {
        for &square in &board.ringed {
            let centre = self.layout.centre(square);
            self.pen.ring(centre, 0.44, 0.11, self.palette.halo);
            self.pen.ring(centre, 0.44, 0.065, self.palette.danger);
        }
    }

    /// A badge in the corner of the square that the move went to.
    pub fn mark_verdict(&self, board: &BoardView) {
        let (Some(tint), Some(turn)) = (board.verdict, &board.last) else { return };
        let (signs, ink): (&[_], _) = match tint {
            Tint::Blunder => (&[(QUESTION_MARK, -7.5), (QUESTION_MARK, 7.5)], "#fff"),
            Tint::Mistake => (&[(QUESTION_MARK, 0.0)], "#211705"),
            _ => (&[(TICK, 0.0)], "#fff"),
        };
        let (x, y) = self.layout.centre(turn.mv.target());
        self.pen.within((x + 0.25, y - 0.25), 0.01, |pen| {
            pen.disc((0.0, 0.0), 24.5, self.palette.halo);
            pen.disc((0.0, 0.0), 21.5, self.palette.colour(tint));
            for &(sign, shift) in signs {
                pen.within((shift, 0.0), 1.0, |pen| pen.outline(sign, 4.2, ink));
            }
        });
    }
}
