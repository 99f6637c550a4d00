//! The pieces and their hash, which only ever change together.

use super::{Bitboard, Captures, Cell, Goal, Move, Rules, Ruleset};
use crate::{Piece, PositionError, Side, Square, zobrist};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<const N: u8, R = &'static Ruleset> {
    /// Attackers, defending soldiers and the king, in the order of [`Piece`].
    boards: [Bitboard<N>; 3],
    hash: u64,
    side_to_move: Side,
    rules: R,
}

impl<const N: u8, R: Rules> Position<N, R> {
    pub(crate) fn compose(
        rules: R,
        pieces: &[(Square, Piece)],
        side_to_move: Side,
    ) -> Result<Self, PositionError> {
        let hash = zobrist::empty(side_to_move);
        let mut position = Self { boards: [Bitboard::EMPTY; 3], hash, side_to_move, rules };
        for &(square, piece) in pieces {
            if piece == Piece::King && !position.king().is_empty() {
                return Err(PositionError::SecondKing);
            }
            position.toggle(piece, square.into());
        }
        Ok(position)
    }

    pub(super) fn under<const M: u8, Other: Rules>(&self, rules: Other) -> Position<M, Other> {
        assert!(M == N && rules.ruleset().size == N, "the rules are for another size");
        let &Self { boards, hash, side_to_move, .. } = self;
        Position { boards: boards.map(Bitboard::cast), hash, side_to_move, rules }
    }

    #[inline]
    pub fn ruleset(&self) -> &'static Ruleset {
        self.rules.ruleset()
    }

    /// The cells on which the king escapes.
    #[inline]
    pub fn goal(&self) -> Bitboard<N> {
        match self.ruleset().goal {
            Goal::Corner => Bitboard::CORNERS,
            Goal::Edge => Bitboard::EDGE,
        }
    }

    /// Empty in a game without one.
    #[inline]
    pub fn throne(&self) -> Bitboard<N> {
        Bitboard::CENTRE.only_if(self.ruleset().has_throne)
    }

    /// Empty in a game whose corners are plain squares.
    #[inline]
    pub fn hostile_corners(&self) -> Bitboard<N> {
        Bitboard::CORNERS.only_if(self.ruleset().goal == Goal::Corner)
    }

    /// Where only the king may stop.
    #[inline]
    pub fn restricted(&self) -> Bitboard<N> {
        self.throne() | self.hostile_corners()
    }

    #[inline]
    pub fn side_to_move(&self) -> Side {
        self.side_to_move
    }

    /// The Zobrist hash of the pieces and the side to move.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// A side's pieces other than the king.
    #[inline]
    pub fn soldiers(&self, side: Side) -> Bitboard<N> {
        self.boards[side.index()]
    }

    /// The king's cell; empty once he is captured.
    #[inline]
    pub fn king(&self) -> Bitboard<N> {
        self.boards[Piece::King as usize]
    }

    /// A side's pieces, the king included.
    #[inline]
    pub fn pieces(&self, side: Side) -> Bitboard<N> {
        match side {
            Side::ATTACKERS => self.soldiers(side),
            Side::DEFENDERS => self.soldiers(side) | self.king(),
        }
    }

    /// How many pieces a side has, the king included.
    #[inline]
    pub fn count(&self, side: Side) -> u32 {
        self.pieces(side).len()
    }

    /// Every cell with a piece on it.
    #[inline]
    pub fn occupied(&self) -> Bitboard<N> {
        self.pieces(Side::ATTACKERS) | self.pieces(Side::DEFENDERS)
    }

    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        let kind = self.boards.iter().position(|board| board.contains(square.into()))?;
        Some(Piece::ALL[kind])
    }

    /// Plays a move, which must be legal, and returns what it took.
    #[inline]
    pub fn play(&mut self, mv: Move<N>) -> Captures<N> {
        let (piece, victim) = match self.side_to_move {
            Side::ATTACKERS => (Piece::Attacker, Piece::Defender),
            Side::DEFENDERS if self.king().contains(mv.from) => (Piece::King, Piece::Attacker),
            Side::DEFENDERS => (Piece::Defender, Piece::Attacker),
        };
        self.toggle(piece, mv.from);
        self.toggle(piece, mv.to);
        let captures = self.captures_on_arrival(mv.to);
        for cell in captures.soldiers() {
            self.toggle(victim, cell);
        }
        for cell in captures.king {
            self.toggle(Piece::King, cell);
        }
        self.pass();
        captures
    }

    /// Hands over the turn without moving, as a search's null move does.
    #[inline]
    pub fn pass(&mut self) {
        self.side_to_move = !self.side_to_move;
        self.hash ^= zobrist::TURN;
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, cell: Cell<N>) {
        self.boards[piece as usize] ^= cell.bit();
        self.hash ^= zobrist::piece(piece as usize, cell.index());
    }
}
