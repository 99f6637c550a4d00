//! The engine's view of each position of a game, and the mistakes that follow from it.

use longhouse_rules::{Game, Move, Outcome, Side};

use crate::worker::Assessment;

/// Losses of winning chances, in per cent.
const MISTAKE: u8 = 15;
const BLUNDER: u8 = 30;
/// A move that loses no more than this is nearly as good as the best.
pub(crate) const NEAR_ENOUGH: u8 = 7;

/// A game's review, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The first side's winning chances in per cent: at the start, then after each ply.
    chances: Vec<u8>,
    faults: Vec<Fault>,
    /// The engine's move in the last position assessed.
    last_best: Option<Move>,
    positions: usize,
    pub(crate) is_cancelled: bool,
}

/// A move that cost its side a good part of its chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// How many plies came before it.
    pub ply: usize,
    /// Who made it.
    pub side: Side,
    /// Whether it is worse than a mistake.
    pub is_blunder: bool,
    /// What the engine would have played.
    pub better: Move,
}

impl Review {
    pub(crate) fn new(game: &Game) -> Self {
        let positions = game.positions().len();
        let mut review = Self {
            chances: Vec::new(),
            faults: Vec::new(),
            last_best: None,
            positions,
            is_cancelled: false,
        };
        review.finish_if_decided(game);
        review
    }

    /// The first side's winning chances in per cent, for the positions assessed so far.
    pub fn chances(&self) -> &[u8] {
        &self.chances
    }

    /// How many positions the game has, the start included.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// The mistakes and blunders found so far, in order.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// Whether every position has been assessed.
    pub fn is_complete(&self) -> bool {
        self.chances.len() == self.positions
    }

    /// The position to assess next.
    pub(crate) fn next_ply(&self) -> Option<usize> {
        (!self.is_complete() && !self.is_cancelled).then_some(self.chances.len())
    }

    pub(crate) fn chance(&self, ply: usize, side: Side) -> Option<u8> {
        self.chances.get(ply).map(|&chance| seen_by(side, chance))
    }

    pub(crate) fn add(&mut self, game: &Game, assessment: Assessment) {
        let mover = game.positions()[self.chances.len()].side_to_move();
        self.push(game, seen_by(mover, assessment.chance));
        self.last_best = Some(assessment.best);
        self.finish_if_decided(game);
    }

    /// The last position needs no search if the rules have decided it.
    fn finish_if_decided(&mut self, game: &Game) {
        if let Some(outcome) = game.outcome().filter(|_| self.chances.len() == game.plies()) {
            self.push(game, final_chance(outcome, Side::First));
        }
    }

    fn push(&mut self, game: &Game, chance: u8) {
        if let Some((&before, better)) = self.chances.last().zip(self.last_best) {
            let ply = self.chances.len() - 1;
            let turn = &game.turns()[ply];
            let side = turn.piece.side();
            let loss = seen_by(side, before).saturating_sub(seen_by(side, chance));
            if loss >= MISTAKE && turn.mv != better {
                self.faults.push(Fault { ply, side, is_blunder: loss >= BLUNDER, better });
            }
        }
        self.chances.push(chance);
    }
}

/// Turns the first side's chances into `side`'s, and back.
pub(crate) fn seen_by(side: Side, chance: u8) -> u8 {
    if side == Side::First { chance } else { 100u8.saturating_sub(chance) }
}

pub(crate) fn final_chance(outcome: Outcome, side: Side) -> u8 {
    outcome.winner.map_or(50, |winner| if winner == side { 100 } else { 0 })
}
