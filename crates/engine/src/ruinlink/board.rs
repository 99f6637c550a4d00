//! A RuinLink position as the search sees it.

use longhouse_rules::ruinlink::Position;
use longhouse_rules::{Move, Outcome, Side, Square};

use crate::board::{Board, End, MoveKind, PackedMove, Threat};

/// A packed move is the rank, times this, plus the file.
const FILES: u8 = 16;

#[inline]
pub(super) fn encode(square: Square) -> PackedMove {
    PackedMove(u16::from(square.rank() * FILES + square.file()))
}

#[inline]
pub(super) fn decode(mv: PackedMove) -> Square {
    Square::new(mv.0 as u8 % FILES, mv.0 as u8 / FILES)
}

/// How many more pieces than its opponent the side to move has.
#[inline]
pub(super) fn lead(position: &Position) -> i32 {
    let mover = position.side_to_move();
    position.count(mover) as i32 - position.count(!mover) as i32
}

impl Board for Position {
    fn to_move(mv: PackedMove) -> Move {
        Move::Place(decode(mv))
    }

    fn pack(mv: Move) -> PackedMove {
        encode(mv.target())
    }

    #[inline]
    fn key(&self) -> u64 {
        self.hash()
    }

    #[inline]
    fn correction_key(&self) -> usize {
        self.empty_count() as usize / 4 * 2 + self.mover().index()
    }

    #[inline]
    fn mover(&self) -> Side {
        self.side_to_move()
    }

    #[inline]
    fn threat(&self) -> Threat {
        Threat::Calm
    }

    #[inline]
    fn winning_move(&self) -> Option<PackedMove> {
        None
    }

    #[inline]
    fn may_end_within(&self, plies: usize) -> bool {
        self.empty_count() as usize <= plies
    }

    #[inline]
    fn generate(&self, which: MoveKind, each: impl FnMut(PackedMove)) {
        // Nearly every late move hits something, so none is singled out as forcing.
        if which != MoveKind::Forcing {
            self.moves().map(encode).for_each(each);
        }
    }

    #[inline]
    fn allows(&self, mv: PackedMove) -> bool {
        let square = decode(mv);
        let rank = |side| self.lines(side)[usize::from(square.rank())];
        (rank(Side::WHITE) | rank(Side::BLACK)) >> square.file() & 1 == 0
    }

    #[inline]
    fn play(&mut self, mv: PackedMove) -> Option<End> {
        Position::play(self, decode(mv));
        self.outcome().map(|_| End::Counted(-lead(self)))
    }

    #[inline]
    fn after_pass(&self) -> Option<Self> {
        None
    }

    fn end_by_repetition(&self) -> End {
        End::of(Outcome::of_repetition(self.variant()), !self.side_to_move())
    }
}
