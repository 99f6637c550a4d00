//! A tafl position as the search sees it.

use longhouse_rules::tafl::{FixedRules, Move, Position};
use longhouse_rules::{Outcome, Side};

use super::packing::{CELLS, decode, encode};
use super::tactics;
use crate::board::{Board, End, MoveKind, PackedMove, Threat};
use crate::search::Solvable;

/// A side with fewer pieces often loses just because it has to move.
const FEWEST_TO_PASS: u32 = 4;

impl<const N: u8, R: FixedRules> Solvable for Position<N, R> {}

impl<const N: u8, R: FixedRules> Board for Position<N, R> {
    fn to_move(mv: PackedMove) -> longhouse_rules::Move {
        decode::<N>(mv).into()
    }

    fn pack(mv: longhouse_rules::Move) -> PackedMove {
        encode::<N>(mv.origin().unwrap_or(mv.target()).into(), mv.target().into())
    }

    #[inline]
    fn key(&self) -> u64 {
        self.hash()
    }

    #[inline]
    fn correction_key(&self) -> usize {
        let king = self.king().next().unwrap_or_default().index();
        let men = |key, side| 4 * key + self.count(side) as usize % 4;
        Side::BOTH.into_iter().fold(2 * king + self.mover().index(), men)
    }

    #[inline]
    fn mover(&self) -> Side {
        self.side_to_move()
    }

    #[inline]
    fn threat(&self) -> Threat {
        tactics::threat(self)
    }

    #[inline]
    fn winning_move(&self) -> Option<PackedMove> {
        tactics::winning_move(self).map(|Move { from, to }| encode(from, to))
    }

    #[inline]
    fn may_end_within(&self, plies: usize) -> bool {
        plies > 1
    }

    #[inline]
    fn generate(&self, which: MoveKind, mut each: impl FnMut(PackedMove)) {
        let each = |Move { from, to }| each(encode(from, to));
        match which {
            MoveKind::All => self.moves().for_each(each),
            MoveKind::Defences => tactics::defences(self, each),
            MoveKind::Forcing => tactics::forcing(self).moves(self).for_each(each),
        }
    }

    #[inline]
    fn allows(&self, mv: PackedMove) -> bool {
        let is_on_board = |index: usize| index < usize::from(N * N);
        let code = usize::from(mv.0);
        is_on_board(code / CELLS)
            && is_on_board(code % CELLS)
            && tactics::is_legal(self, decode(mv))
    }

    #[inline]
    fn play(&mut self, mv: PackedMove) -> Option<End> {
        let mv = decode(mv);
        let taken = Position::play(self, mv);
        self.outcome_after(mv, &taken).map(|outcome| End::of(outcome, !self.side_to_move()))
    }

    #[inline]
    fn after_pass(&self) -> Option<Self> {
        (self.count(self.side_to_move()) >= FEWEST_TO_PASS).then(|| tactics::passed(self))
    }

    fn end_by_repetition(&self) -> End {
        End::of(Outcome::of_repetition(R::VARIANT), !self.side_to_move())
    }
}
