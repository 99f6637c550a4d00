//! A game's two clocks, as they stood after each move and when they were last stopped.

use longhouse_rules::{Game, Side, record};
use serde::{Deserialize, Serialize};

use super::time_control::TimeControl;

/// The clocks start once each side has moved.
pub(crate) const FREE_PLIES: usize = 2;
/// Under this many milliseconds a clock shows tenths, and its player is warned.
pub(crate) const LOW: u32 = 10_000;

/// Times are in milliseconds, and pairs by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameClocks {
    pub(crate) control: TimeControl,
    pub(crate) left: [u32; 2],
    /// What each move's player had left after it. `None` for a move that was not timed.
    moves: Vec<Option<u32>>,
}

impl GameClocks {
    /// None of the moves that `game` already has was timed.
    pub(crate) fn new(control: TimeControl, game: &Game) -> Self {
        let left = control.0.map(|allowance| millis(allowance.start));
        Self { control, left, moves: vec![None; game.plies()] }
    }

    /// Ends the turn of the side that has made `game`'s last move.
    pub(crate) fn press(&mut self, game: &Game) {
        let side = mover(game, game.plies() - 1);
        let increment = self.increment(side);
        let left = &mut self.left[side.index()];
        let after = (game.plies() > FREE_PLIES).then(|| left.saturating_add(increment));
        *left = after.unwrap_or(*left);
        self.moves.resize(game.plies() - 1, None);
        self.moves.push(after);
    }

    /// Puts them back to where they stood when `game`'s present turn began.
    pub(crate) fn rewind(&mut self, game: &Game) {
        self.moves.resize(game.plies(), None);
        self.left = Side::BOTH.map(|side| self.left_at(game, game.plies(), side));
    }

    /// What a side had left after so many plies.
    pub(crate) fn left_at(&self, game: &Game, plies: usize, side: Side) -> u32 {
        let mut own = (0..plies.min(game.plies())).filter(|&index| mover(game, index) == side);
        let latest = own.rfind(|&index| self.after(index).is_some());
        latest.and_then(|index| self.after(index)).unwrap_or(self.start(side))
    }

    /// How long the move at this index took, if it was timed.
    pub(crate) fn spent_on(&self, game: &Game, index: usize) -> Option<u32> {
        let (side, after) = (game.turns().get(index)?.piece.side(), self.after(index)?);
        let before = self.left_at(game, index, side);
        Some(before.saturating_add(self.increment(side)).saturating_sub(after))
    }

    pub(crate) fn from_record(written: record::Clocks, game: &Game) -> Self {
        let mut clocks = Self::new(TimeControl(written.control), game);
        for (index, left) in written.after_moves.into_iter().enumerate().take(game.plies()) {
            let is_free = |left| index < FREE_PLIES && left == clocks.start(mover(game, index));
            clocks.moves[index] = left.map(millis).filter(|&left| !is_free(left));
        }
        clocks.rewind(game);
        clocks.left = written.remaining.map_or(clocks.left, |seconds| seconds.map(millis));
        clocks
    }

    /// `left` is what they show now.
    pub(crate) fn to_record(&self, game: &Game, left: [u32; 2]) -> record::Clocks {
        let after_move = |index| {
            let free = (index < FREE_PLIES).then(|| self.start(mover(game, index)));
            self.after(index).or(free).map(|left| left / 1_000)
        };
        record::Clocks {
            control: self.control.0,
            remaining: Some(left.map(|left| left / 1_000)),
            after_moves: (0..game.plies()).map(after_move).collect(),
        }
    }

    pub(crate) fn increment(&self, side: Side) -> u32 {
        millis(self.control.0[side.index()].increment)
    }

    fn start(&self, side: Side) -> u32 {
        millis(self.control.0[side.index()].start)
    }

    fn after(&self, index: usize) -> Option<u32> {
        *self.moves.get(index)?
    }
}

fn mover(game: &Game, index: usize) -> Side {
    game.turns()[index].piece.side()
}

fn millis(seconds: u32) -> u32 {
    seconds.saturating_mul(1_000)
}
