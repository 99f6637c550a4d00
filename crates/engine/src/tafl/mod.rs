//! Tafl for the search.

mod cues;
mod features;
pub(crate) mod squeeze;
mod tactics;
mod view;

use longhouse_rules::tafl::{Cell, Move, Position};
use longhouse_rules::{Family, Outcome, Side};

use crate::board::{Board, End, Step, Steps, Urgency};
use crate::score::LOGIT;
use crate::search::Tuning;

/// A step is the cell left, times this, plus the cell reached.
const CELLS: usize = 128;
/// A side with fewer pieces often loses just because it has to move.
const FEWEST_TO_PASS: u32 = 4;

#[inline]
fn encode<const N: u8>(from: Cell<N>, to: Cell<N>) -> Step {
    Step((from.index() * CELLS + to.index()) as u16)
}

#[inline]
fn decode<const N: u8>(step: Step) -> Move<N> {
    let code = usize::from(step.0);
    Move { from: Cell::from_index(code / CELLS), to: Cell::from_index(code % CELLS) }
}

impl<const N: u8> Board for Position<N> {
    const TUNING: Tuning = Tuning {
        forcing_plies: 6,
        safe_lead: LOGIT / 4,
        base_width: 3,
        reduction: 45,
        extended_side: Some(Side::ATTACKERS),
    };

    fn to_move(step: Step) -> longhouse_rules::Move {
        decode::<N>(step).into()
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
    fn urgency(&self) -> Urgency {
        tactics::urgency(self)
    }

    #[inline]
    fn steps(&self, which: Steps, mut each: impl FnMut(Step)) {
        let targets = match which {
            Steps::All => tactics::Targets::ANYWHERE,
            Steps::Defences => tactics::defences(self),
            Steps::Forcing => tactics::forcing(self),
        };
        let mut pieces = self.pieces(self.side_to_move());
        if which != Steps::All {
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
    fn allows(&self, step: Step) -> bool {
        let is_on_board = |index: usize| index < usize::from(N * N);
        let code = usize::from(step.0);
        is_on_board(code / CELLS) && is_on_board(code % CELLS) && {
            let Move { from, to } = decode(step);
            self.pieces(self.side_to_move()).contains(from) && self.destinations(from).contains(to)
        }
    }

    #[inline]
    fn play(&mut self, step: Step) -> Option<End> {
        let mv = decode(step);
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
