//! Moves from people: checked with a cause, and reported in full.

use super::{Move, Position, Rules};
use crate::{Capture, CaptureKind, Piece, Refusal, Square, Turn};

impl<const N: u8, R: Rules> Position<N, R> {
    /// Plays between two squares of the board, if that is legal.
    pub(crate) fn try_play(&mut self, from: Square, to: Square) -> Result<Turn, Refusal> {
        let piece = self.piece_at(from).ok_or(Refusal::NoPiece(from))?;
        if piece.side() != self.side_to_move() {
            return Err(Refusal::NotYourPiece(from));
        }
        let mv = Move { from: from.into(), to: to.into() };
        if !self.destinations(mv.from).contains(mv.to) {
            return Err(self.why_unreachable(from, to));
        }
        let soldier = Piece::of(piece.family(), !piece.side());
        let taken = self.play(mv);
        let captures = (taken.soldiers() | taken.king).map(|cell| {
            let (piece, kind) = if taken.king.contains(cell) {
                (Piece::King, CaptureKind::King)
            } else if taken.shieldwall.contains(cell) {
                (soldier, CaptureKind::Shieldwall)
            } else {
                (soldier, CaptureKind::Sandwich)
            };
            Capture { square: cell.into(), piece, kind }
        });
        Ok(Turn { mv: mv.into(), piece, captures: captures.collect(), chains: Vec::new() })
    }

    fn why_unreachable(&self, from: Square, to: Square) -> Refusal {
        match (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())) {
            (0, 0) => Refusal::NoDistance,
            (0, _) | (_, 0) => {
                match from.path_to(to).find(|&square| self.piece_at(square).is_some()) {
                    Some(square) if square == to => Refusal::Occupied(to),
                    Some(square) => Refusal::Blocked(square),
                    None if self.throne().contains(to.into()) => Refusal::Throne,
                    None => Refusal::Corner,
                }
            }
            (files, ranks) if files == ranks => Refusal::Diagonal,
            _ => Refusal::NotStraight,
        }
    }
}
