//! RuinLink for the search.

mod cues;
pub(crate) mod endgame;
mod features;
mod pattern;

use longhouse_rules::ruinlink::Position;
use longhouse_rules::{Family, Move, Outcome, Side, Square};

use crate::board::{Board, End, Step, Steps, Urgency};
use crate::score::LOGIT;
use crate::search::Tuning;

/// A step is the rank, times this, plus the file.
const FILES: u8 = 16;

#[inline]
fn encode(square: Square) -> Step {
    Step(u16::from(square.rank() * FILES + square.file()))
}

#[inline]
fn decode(step: Step) -> Square {
    Square::new(step.0 as u8 % FILES, step.0 as u8 / FILES)
}

/// How many more pieces than its opponent the side to move has.
#[inline]
fn lead(position: &Position) -> i32 {
    let mover = position.side_to_move();
    position.count(mover) as i32 - position.count(!mover) as i32
}

impl Board for Position {
    const TUNING: Tuning = Tuning {
        forcing_plies: 0,
        safe_lead: LOGIT,
        base_width: 2,
        reduction: 45,
        extended_side: None,
    };

    fn to_move(step: Step) -> Move {
        Move::Place(decode(step))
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
        Urgency::Calm
    }

    #[inline]
    fn steps(&self, which: Steps, each: impl FnMut(Step)) {
        // Nearly every late move hits something, so none is singled out as forcing.
        if which != Steps::Forcing {
            self.moves().map(encode).for_each(each);
        }
    }

    #[inline]
    fn allows(&self, step: Step) -> bool {
        let square = decode(step);
        let rank = |side| self.lines(side)[usize::from(square.rank())];
        (rank(Side::WHITE) | rank(Side::BLACK)) >> square.file() & 1 == 0
    }

    #[inline]
    fn play(&mut self, step: Step) -> Option<End> {
        Position::play(self, decode(step));
        self.outcome().map(|_| End::Counted(-lead(self)))
    }

    #[inline]
    fn after_pass(&self) -> Option<Self> {
        None
    }

    fn end_by_repetition(&self) -> End {
        End::of(Outcome::of_repetition(Family::RuinLink), !self.side_to_move())
    }
}
