//! The eight ways to turn and mirror a board. No rule tells them apart.

use crate::{Move, Position, Square};

/// A rotation or reflection of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    mirror_files: bool,
    mirror_ranks: bool,
    transpose: bool,
}

impl Symmetry {
    /// All eight, the identity first.
    pub fn all() -> [Self; 8] {
        std::array::from_fn(|bits| Self {
            mirror_files: bits & 1 != 0,
            mirror_ranks: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }

    /// Where a square of a board of this size goes.
    pub fn of_square(self, square: Square, size: u8) -> Square {
        let mirror = |at: u8, mirrored: bool| if mirrored { size - 1 - at } else { at };
        let file = mirror(square.file(), self.mirror_files);
        let rank = mirror(square.rank(), self.mirror_ranks);
        if self.transpose { Square::new(rank, file) } else { Square::new(file, rank) }
    }

    /// The same move on the transformed board.
    pub fn of_move(self, mv: Move, size: u8) -> Move {
        let map = |square| self.of_square(square, size);
        match mv {
            Move::Slide { from, to } => Move::Slide { from: map(from), to: map(to) },
            Move::Place(square) => Move::Place(map(square)),
        }
    }

    pub fn of_position(self, position: &Position) -> Position {
        let variant = position.variant();
        let pieces: Vec<_> = position
            .pieces()
            .map(|(square, piece)| (self.of_square(square, variant.size()), piece))
            .collect();
        Position::compose(variant, &pieces, position.side_to_move())
            .expect("a symmetry keeps a position valid")
    }
}
