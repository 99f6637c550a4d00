//! The engine's view of each position of a game, and the mistakes that follow from it.
//!
//! A review searches nothing itself. It says which [`Question`] it wants answered next.

mod accuracy;
mod cause;
mod chances;
mod mistake;
mod question;
mod report;
pub(crate) mod text;

pub use cause::{Cause, Explanation};
pub(crate) use chances::{chance, seen_by};
use longhouse_engine::{Line, Proof};
use longhouse_rules::{Game, Side, Variant};
pub use mistake::Mistake;
pub(crate) use mistake::{IN_SIGHT, NEAR_ENOUGH, Suspicion, cost, net_loss};
pub use question::{Question, Response};
use report::Report;

/// Before a move is blamed for a forced loss, its position gets so many times the nodes, in case
/// the loss was already there.
const SECOND_LOOK: u32 = 6;
/// No screen shows more plies of a line than this.
pub(crate) const LONGEST_LINE: usize = 16;

/// A game's review, finished or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    report: Report,
    /// The best line of each position, once it is known.
    lines: Vec<Option<Line>>,
    /// The plies of likely mistakes. They are studied first, so that a mark is soon there.
    leads: Option<Vec<usize>>,
    /// The plies that await a second look, and those that have had one.
    doubted: Vec<usize>,
    checked: Vec<usize>,
    unexplained: Vec<Suspicion>,
}

/// For each position. They take about as long in every game.
pub(crate) fn nodes(variant: Variant) -> u32 {
    match variant.size() {
        7 => 50_000,
        8 => 40_000,
        10 => 30_000,
        _ => 20_000,
    }
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let positions = game.positions().len();
        let report = Report { chances: vec![None; positions], ..Report::default() };
        let mut review = Self { report, lines: vec![None; positions], ..Self::default() };
        if let Some(outcome) = game.outcome() {
            review.set_line(game, game.plies(), Line::of_ending(outcome, game.side_to_move()));
        }
        review
    }

    /// A finished review, to be stored.
    pub fn to_text(&self, game: &Game) -> Option<String> {
        self.report.to_text(game)
    }

    /// `None` if the text is damaged, or is of other moves.
    pub fn from_text(game: &Game, text: &str) -> Option<Self> {
        Some(Self { report: Report::from_text(game, text)?, ..Self::default() })
    }

    /// A side's winning chances in per cent, if that position has been studied.
    pub fn chance(&self, ply: usize, side: Side) -> Option<u8> {
        Some(seen_by(side, (*self.report.chances.get(ply)?)?))
    }

    /// How many positions have been studied, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.report.chances.iter().flatten().count(), self.report.chances.len())
    }

    /// Whether every move up to a ply has been judged.
    pub(crate) fn has_reached(&self, ply: usize) -> bool {
        let is_studied = self.report.chances.iter().take(ply + 1).all(Option::is_some);
        is_studied && self.doubted.is_empty() && self.unexplained.is_empty()
    }

    /// The mistakes and blunders found so far, in order.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.report.mistakes
    }

    /// The plies of the good moves that were hard to find.
    pub fn good_moves(&self) -> &[usize] {
        &self.report.good_moves
    }

    /// In per cent, once the review is complete, unless the side had no move that mattered.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        self.report.accuracy?[side.index()]
    }

    pub fn is_complete(&self) -> bool {
        self.report.accuracy.is_some()
    }

    /// What to ask next, and of the game up to which ply.
    pub fn wanted(&self, game: &Game) -> Option<(usize, Question)> {
        if self.is_complete() {
            return None;
        }
        let nodes = nodes(game.variant());
        let Some(leads) = &self.leads else { return Some((game.plies(), Question::Leads)) };
        let leads = leads.iter().filter(|_| self.mistakes().is_empty());
        let mut plies = leads.flat_map(|&ply| [ply, ply + 1]).chain(0..self.lines.len());
        Some(if let Some(&ply) = self.doubted.last() {
            (ply, Question::Line { nodes: SECOND_LOOK * nodes })
        } else if let Some(Suspicion { ply, played, best, .. }) = self.unexplained.last() {
            (*ply, Question::Why { played: played.clone(), best: best.clone() })
        } else if let Some(ply) = plies.find(|&ply| self.lines.get(ply) == Some(&None)) {
            (ply, Question::Line { nodes })
        } else {
            (game.plies(), Question::GoodMoves(self.best_moves(game)))
        })
    }

    /// Takes the response to what was [wanted](Self::wanted).
    pub fn add(&mut self, game: &Game, response: Response) {
        let Some((ply, question)) = self.wanted(game) else { return };
        match (question, response) {
            (Question::Leads, Response::Plies(plies)) => self.leads = Some(plies),
            (Question::Line { .. }, Response::Line(line)) => {
                self.checked.extend(self.doubted.pop());
                self.set_line(game, ply, line);
                self.judge(game, ply);
                // A proof may carry back through several moves.
                (0..ply).rev().find(|&earlier| !self.judge(game, earlier));
            }
            (Question::Why { .. }, Response::Explanation(explanation)) => {
                if let Some(mistake) = self.unexplained.pop().and_then(|it| it.upheld(explanation))
                {
                    let mistakes = &mut self.report.mistakes;
                    mistakes.insert(mistakes.partition_point(|it| it.ply < ply), mistake);
                }
            }
            (Question::GoodMoves(_), Response::Plies(plies)) => {
                self.report.good_moves = plies;
                self.report.accuracy = Some(Side::BOTH.map(|side| accuracy::of(self, game, side)));
            }
            _ => {}
        }
    }

    fn set_line(&mut self, game: &Game, ply: usize, line: Line) {
        let position = &game.positions()[ply];
        self.report.chances[ply] = Some(seen_by(position.side_to_move(), chance(position, &line)));
        self.lines[ply] = Some(line);
    }

    /// Tells whether the move proves a win that the search of its position did not see.
    fn judge(&mut self, game: &Game, ply: usize) -> bool {
        let Some([Some(best), Some(sequel)]) = self.lines.get(ply..ply + 2) else { return false };
        let played = sequel.preceded_by(game.turns()[ply].mv);
        self.report.mistakes.retain(|mistake| mistake.ply != ply);
        self.unexplained.retain(|suspicion| suspicion.ply != ply);
        self.doubted.retain(|&doubted| doubted != ply);
        match (best.proof, played.proof) {
            (None, Some(Proof::Win(_))) => {
                self.set_line(game, ply, played);
                return true;
            }
            (None, Some(Proof::Loss(_))) if !self.checked.contains(&ply) => self.doubted.push(ply),
            _ => self.unexplained.extend(Suspicion::of(&game.positions()[ply], ply, &played, best)),
        }
        false
    }

    fn is_best_move(&self, game: &Game, ply: usize) -> bool {
        self.lines[ply].as_ref().and_then(Line::first) == Some(game.turns()[ply].mv)
    }

    /// The plies at which the engine's move was played, each with the chances that it kept.
    fn best_moves(&self, game: &Game) -> Vec<(usize, u8)> {
        let kept = |ply: usize| {
            let side = game.positions()[ply].side_to_move();
            Some((ply, self.chance(ply, side).min(self.chance(ply + 1, side))?))
        };
        (0..game.plies()).filter(|&ply| self.is_best_move(game, ply)).filter_map(kept).collect()
    }
}
