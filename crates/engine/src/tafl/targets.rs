//! A set of moves, given by the cells on which they end.

use longhouse_rules::tafl::{Bitboard, Move, Position, Rules};

/// Where the side to move is to put its pieces.
#[derive(Clone, Copy)]
pub(super) struct Targets<const N: u8> {
    pub soldiers: Bitboard<N>,
    pub king: Bitboard<N>,
}

impl<const N: u8> Targets<N> {
    pub const ANYWHERE: Self = Self { soldiers: Bitboard::BOARD, king: Bitboard::BOARD };
    pub const NOWHERE: Self = Self { soldiers: Bitboard::EMPTY, king: Bitboard::EMPTY };

    #[inline]
    pub fn is_empty(self) -> bool {
        (self.soldiers | self.king).is_empty()
    }

    #[inline]
    pub fn moves(self, position: &Position<N, impl Rules>) -> impl Iterator<Item = Move<N>> {
        let (king, occupied) = (position.king(), position.occupied());
        let mut pieces = position.pieces(position.side_to_move());
        if self.soldiers != Bitboard::BOARD {
            // Few pieces can reach the few targets, so look from the other end.
            pieces = pieces & self.soldiers.fold(king, |seen, cell| seen | cell.sight(occupied));
        }
        pieces.flat_map(move |from| {
            let wanted = if king.contains(from) { self.king } else { self.soldiers };
            (position.destinations(from) & wanted).map(move |to| Move { from, to })
        })
    }
}
