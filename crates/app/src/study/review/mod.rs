//! The engine's view of each position of a game, and the mistakes that follow from it.

mod cause;
mod chances;
mod mistake;

pub(crate) use cause::Cause;
pub(crate) use chances::{chance, seen_by};
use longhouse_engine::{Line, Proof};
use longhouse_rules::{Game, Side, Variant};
pub use mistake::Mistake;
pub(crate) use mistake::is_near_best;

/// Before a move is blamed for a forced loss, its position gets so many times the nodes, in case
/// the loss was already there.
const SECOND_LOOK: u32 = 8;
/// No screen shows more plies of a line than this.
pub(crate) const LONGEST_LINE: usize = 16;

/// A game's review, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The best line in each position so far.
    lines: Vec<Line>,
    chances: Vec<u8>,
    mistakes: Vec<Mistake>,
    /// The plies that await a second look, and those that have had one.
    doubted: Vec<usize>,
    checked: Vec<usize>,
    positions: usize,
}

/// For each position. They take about as long in every game.
pub(crate) fn nodes(variant: Variant) -> u32 {
    match variant.size() {
        7 => 100_000,
        8 => 80_000,
        10 => 60_000,
        11 => 50_000,
        _ => 40_000,
    }
}

impl Review {
    pub(crate) fn new(game: &Game) -> Self {
        let (lines, chances, mistakes, doubted, checked) = Default::default();
        let positions = game.positions().len();
        let mut review = Self { lines, chances, mistakes, doubted, checked, positions };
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
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Whether every position has been assessed.
    pub fn is_complete(&self) -> bool {
        self.lines.len() == self.positions && self.doubted.is_empty()
    }

    /// The ply of the position to study next, and with how many nodes.
    pub(crate) fn wanted(&self, variant: Variant) -> Option<(usize, u32)> {
        match self.doubted.last() {
            Some(&ply) => Some((ply, SECOND_LOOK * nodes(variant))),
            None => (!self.is_complete()).then(|| (self.lines.len(), nodes(variant))),
        }
    }

    pub(crate) fn chance(&self, ply: usize, side: Side) -> Option<u8> {
        self.chances.get(ply).map(|&chance| seen_by(side, chance))
    }

    /// Takes the best line of the position that was [wanted](Self::wanted).
    pub(crate) fn add(&mut self, game: &Game, line: Line) {
        match self.doubted.pop() {
            Some(ply) => {
                self.checked.push(ply);
                self.set_line(game, ply, line);
                self.judge(game, ply);
                self.judge_back_from(game, ply);
            }
            None => self.push(game, line),
        }
        self.finish_if_decided(game);
    }

    /// The last position needs no search if the rules have decided it.
    fn finish_if_decided(&mut self, game: &Game) {
        if let Some(outcome) = game.outcome().filter(|_| self.lines.len() == game.plies()) {
            self.push(game, Line::of_ending(outcome, game.side_to_move()));
        }
    }

    fn push(&mut self, game: &Game, line: Line) {
        let ply = self.lines.len();
        self.lines.push(line.clone());
        self.chances.push(0);
        self.set_line(game, ply, line);
        self.judge_back_from(game, ply);
    }

    fn set_line(&mut self, game: &Game, ply: usize, line: Line) {
        let position = &game.positions()[ply];
        self.chances[ply] = seen_by(position.side_to_move(), chance(position, &line));
        self.lines[ply] = line;
    }

    /// Judges the move that led to a position, and earlier ones for as long as a proof carries back.
    fn judge_back_from(&mut self, game: &Game, mut ply: usize) {
        while ply > 0 && self.judge(game, ply - 1) {
            ply -= 1;
        }
    }

    /// Tells whether the move proves a win that the search of its position did not see.
    fn judge(&mut self, game: &Game, ply: usize) -> bool {
        let (best, played) =
            (&self.lines[ply], self.lines[ply + 1].preceded_by(game.turns()[ply].mv));
        self.mistakes.retain(|mistake| mistake.ply != ply);
        match (best.proof, played.proof) {
            (None, Some(Proof::Win(_))) => {
                self.set_line(game, ply, played);
                return true;
            }
            (None, Some(Proof::Loss(_))) if !self.checked.contains(&ply) => {
                self.doubted.push(ply);
            }
            _ => {
                if let Some(mistake) = Mistake::find(&game.positions()[ply], ply, &played, best) {
                    self.mistakes.insert(self.mistakes.partition_point(|it| it.ply < ply), mistake);
                }
            }
        }
        false
    }
}
