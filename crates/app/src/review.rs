//! The engine's view of each position of a game, and the mistakes that follow from it.

use longhouse_rules::{Family, Game, Move, Outcome, Position, Side};

use crate::worker::Assessment;

/// Losses of [worth](Evaluation::worth).
const MISTAKE: i16 = 12;
const BLUNDER: i16 = 24;
/// A move that loses no more than this is nearly as good as the best.
const NEAR_ENOUGH: i16 = 6;

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Evaluation {
    /// The first side's winning chances, in per cent.
    chance: u8,
    /// The side that is proved to lose a tafl game, and in how many plies.
    doomed: Option<(Side, u16)>,
}

impl Evaluation {
    pub fn assessed(position: &Position, Assessment { chance, forced, .. }: Assessment) -> Self {
        let mover = position.side_to_move();
        let forced = forced.filter(|_| position.variant().family() == Family::Tafl);
        let doomed =
            forced.map(|plies| (if plies > 0 { !mover } else { mover }, plies.unsigned_abs()));
        Self { chance: seen_by(mover, chance), doomed }
    }

    pub fn decided(Outcome { winner, .. }: Outcome) -> Self {
        Self { chance: winner.map_or(50, |winner| seen_by(winner, 100)), doomed: None }
    }

    /// Whether a move that leads here is nearly as good as the best one from `before`.
    pub fn keeps_up_with(self, before: Self, side: Side) -> bool {
        before.worth(side) - self.worth(side) <= NEAR_ENOUGH
    }

    /// Winning chances, less a penalty for a loss in one move or two. Without that, a beginner
    /// who is far behind could never be shown the move that ended the game.
    fn worth(self, side: Side) -> i16 {
        let penalty = match self.doomed {
            Some((loser, ..=2)) if loser == side => BLUNDER,
            Some((loser, 3..=4)) if loser == side => MISTAKE,
            _ => 0,
        };
        i16::from(seen_by(side, self.chance)) - penalty
    }
}

/// Turns the first side's chances into `side`'s, and back.
fn seen_by(side: Side, chance: u8) -> u8 {
    if side == Side::First { chance } else { 100u8.saturating_sub(chance) }
}

/// A game's review, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    chances: Vec<u8>,
    faults: Vec<Fault>,
    /// The last position assessed, and the engine's move in it.
    latest: Option<(Evaluation, Move)>,
    positions: usize,
}

/// A move that cost its side a good part of its chances, or allowed a quick loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// How many plies came before it.
    pub ply: usize,
    /// Who made it.
    pub side: Side,
    /// Whether it is worse than a mistake.
    pub is_blunder: bool,
    /// What the engine would have played.
    pub better: Move,
    pub(crate) before: Evaluation,
    after: Evaluation,
}

/// What a fault cost its side.
pub(crate) enum Cost {
    AllowsWinInOne,
    AllowsWinInTwo,
    /// In per cent.
    Chances {
        before: u8,
        after: u8,
    },
}

impl Fault {
    pub(crate) fn cost(&self) -> Cost {
        let [before, after] =
            [self.before, self.after].map(|evaluation| seen_by(self.side, evaluation.chance));
        match self.after.doomed {
            Some((loser, ..=2)) if loser == self.side => Cost::AllowsWinInOne,
            Some((loser, 3..=4)) if loser == self.side => Cost::AllowsWinInTwo,
            _ => Cost::Chances { before, after },
        }
    }
}

impl Review {
    pub(crate) fn new(game: &Game) -> Self {
        let positions = game.positions().len();
        let mut review = Self { chances: Vec::new(), faults: Vec::new(), latest: None, positions };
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
        (!self.is_complete()).then_some(self.chances.len())
    }

    pub(crate) fn chance(&self, ply: usize, side: Side) -> Option<u8> {
        self.chances.get(ply).map(|&chance| seen_by(side, chance))
    }

    pub(crate) fn add(&mut self, game: &Game, assessment: Assessment) {
        let evaluation = Evaluation::assessed(&game.positions()[self.chances.len()], assessment);
        self.push(game, evaluation);
        self.latest = Some((evaluation, assessment.best));
        self.finish_if_decided(game);
    }

    /// The last position needs no search if the rules have decided it.
    fn finish_if_decided(&mut self, game: &Game) {
        if let Some(outcome) = game.outcome().filter(|_| self.chances.len() == game.plies()) {
            self.push(game, Evaluation::decided(outcome));
        }
    }

    fn push(&mut self, game: &Game, after: Evaluation) {
        if let Some((before, better)) = self.latest {
            let ply = self.chances.len() - 1;
            let turn = &game.turns()[ply];
            let side = turn.piece.side();
            let loss = before.worth(side) - after.worth(side);
            if loss >= MISTAKE && turn.mv != better {
                self.faults.push(Fault {
                    ply,
                    side,
                    is_blunder: loss >= BLUNDER,
                    better,
                    before,
                    after,
                });
            }
        }
        self.chances.push(after.chance);
    }
}
