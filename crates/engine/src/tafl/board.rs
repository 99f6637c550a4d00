//! A tafl position as the search sees it.

use longhouse_rules::tafl::{Move, Position};
use longhouse_rules::{Family, Outcome, Side};

use super::packing::{CELLS, decode, encode};
use super::tactics;
use crate::board::{Board, End, MoveKind, PackedMove, Threat};
use crate::score::LOGIT;
use crate::tuning::Tuning;

/// A side with fewer pieces often loses just because it has to move.
const FEWEST_TO_PASS: u32 = 4;

impl<const N: u8> Board for Position<N> {
    const TUNING: Tuning = Tuning {
        forcing_plies: 6,
        futility_margin: LOGIT / 4,
        base_width: 3,
        reduction: 45,
        extended_side: Some(Side::ATTACKERS),
    };

    fn to_move(mv: PackedMove) -> longhouse_rules::Move {
        decode::<N>(mv).into()
    }

    #[inline]
    fn key(&self) -> u64 {
        self.hash()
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
    fn generate(&self, which: MoveKind, mut each: impl FnMut(PackedMove)) {
        let targets = match which {
            MoveKind::All => tactics::Targets::ANYWHERE,
            MoveKind::Defences => tactics::defences(self),
            MoveKind::Forcing => tactics::forcing(self),
        };
        let mut pieces = self.pieces(self.side_to_move());
        if which != MoveKind::All {
            // Few pieces can reach the few targets, so look from the other end.
            pieces =
                pieces & (self.king() | tactics::in_line_with(targets.soldiers, self.occupied()));
        }
        for from in pieces {
            let wanted = if self.king().contains(from) { targets.king } else { targets.soldiers };
            for to in self.destinations(from) & wanted {
                each(encode(from, to));
            }
        }
    }

    #[inline]
    fn allows(&self, mv: PackedMove) -> bool {
        let is_on_board = |index: usize| index < usize::from(N * N);
        let code = usize::from(mv.0);
        is_on_board(code / CELLS) && is_on_board(code % CELLS) && {
            let Move { from, to } = decode(mv);
            self.pieces(self.side_to_move()).contains(from) && self.destinations(from).contains(to)
        }
    }

    #[inline]
    fn play(&mut self, mv: PackedMove) -> Option<End> {
        let mv = decode(mv);
        let taken = Position::play(self, mv);
        self.outcome_after(mv, &taken).map(|outcome| End::of(outcome, !self.side_to_move()))
    }

    #[inline]
    fn after_pass(&self) -> Option<Self> {
        let mut passed = *self;
        passed.pass();
        (self.count(self.side_to_move()) >= FEWEST_TO_PASS).then_some(passed)
    }

    fn end_by_repetition(&self) -> End {
        End::of(Outcome::of_repetition(Family::Tafl), !self.side_to_move())
    }
}
