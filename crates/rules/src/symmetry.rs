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
        std::array::from_fn(Self::numbered)
    }

    /// The one at this place in [`Self::all`].
    pub const fn numbered(number: usize) -> Self {
        Self {
            mirror_files: number & 1 != 0,
            mirror_ranks: number & 2 != 0,
            transpose: number & 4 != 0,
        }
    }

    /// The place in [`Self::all`] of the one that mirrors so, and then transposes or not.
    pub const fn number(mirror_files: bool, mirror_ranks: bool, transpose: bool) -> usize {
        mirror_files as usize | (mirror_ranks as usize) << 1 | (transpose as usize) << 2
    }

    /// Where a square of a board of this size goes.
    pub const fn of_square(self, square: Square, size: u8) -> Square {
        let file = if self.mirror_files { size - 1 - square.file() } else { square.file() };
        let rank = if self.mirror_ranks { size - 1 - square.rank() } else { square.rank() };
        if self.transpose { Square::new(rank, file) } else { Square::new(file, rank) }
    }

    /// What becomes of a step of so many files and ranks.
    pub const fn of_step(self, (files, ranks): (i8, i8)) -> (i8, i8) {
        let files = if self.mirror_files { -files } else { files };
        let ranks = if self.mirror_ranks { -ranks } else { ranks };
        if self.transpose { (ranks, files) } else { (files, ranks) }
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
