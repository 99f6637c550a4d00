//! Where pieces can go.

use super::{Bitboard, Cell, Direction, Position, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move<const N: u8> {
    pub from: Cell<N>,
    pub to: Cell<N>,
}

impl<const N: u8> From<Move<N>> for crate::Move {
    fn from(mv: Move<N>) -> Self {
        Self::Slide { from: mv.from.into(), to: mv.to.into() }
    }
}

impl<const N: u8> Cell<N> {
    /// The cells in a straight line from this one, up to the nearest `occupied` one each way.
    #[inline]
    pub fn slides(self, occupied: Bitboard<N>) -> Bitboard<N> {
        use Direction::{East, North, South, West};
        let towards = |direction| self.ray(direction).before(occupied, direction);
        towards(East) | towards(North) | towards(West) | towards(South)
    }
}

impl<const N: u8, R: Rules> Position<N, R> {
    /// Where the piece on `from` may stop.
    #[inline]
    pub fn destinations(&self, from: Cell<N>) -> Bitboard<N> {
        let slides = from.slides(self.occupied());
        if self.king().contains(from) { slides } else { slides - self.restricted() }
    }

    /// The moves of the side to move, without asking whether the game is over.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Move<N>> {
        self.pieces(self.side_to_move())
            .flat_map(|from| self.destinations(from).map(move |to| Move { from, to }))
    }

    #[inline]
    pub(super) fn can_move(&self) -> bool {
        let pieces = self.pieces(self.side_to_move());
        let has_a_step = !(pieces.neighbours() - self.occupied() - self.restricted()).is_empty();
        has_a_step || self.moves().next().is_some()
    }
}
