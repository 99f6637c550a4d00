//! Best play from a position, and how it turns out.

use longhouse_engine::Proof;
use longhouse_rules::{Move, Outcome, Position, Side, Turn};
use serde::{Deserialize, Serialize};

/// An answer is copied, so it has a fixed size. No screen shows more moves than this.
const MOST_PLIES: usize = 16;
/// How many lines an analysis shows.
pub const LINES: usize = 3;

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The log-odds of a win between engines, in hundredths.
    Odds(i32),
    /// It wins within so many plies.
    Win(u16),
    /// It loses within so many plies.
    Loss(u16),
    /// Neither side can win.
    Draw,
}

/// The moves that the engine expects, and its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    moves: [Option<Move>; MOST_PLIES],
    /// For the side that makes the first of them.
    pub verdict: Verdict,
}

/// The best lines so far of a search that can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lines {
    /// The best first. A position with few moves has fewer.
    pub lines: [Option<Line>; LINES],
    /// In plies.
    pub depth: u32,
    /// Whether more time would change nothing.
    pub is_finished: bool,
}

impl Line {
    /// Moves past the sixteenth are dropped.
    pub fn new(moves: impl IntoIterator<Item = Move>, verdict: Verdict) -> Self {
        let mut moves = moves.into_iter();
        Self { moves: std::array::from_fn(|_| moves.next()), verdict }
    }

    pub(crate) fn of_ending(outcome: Outcome, mover: Side) -> Self {
        let verdict = match outcome.winner {
            Some(winner) if winner == mover => Verdict::Win(0),
            Some(_) => Verdict::Loss(0),
            None => Verdict::Draw,
        };
        Self::new([], verdict)
    }

    /// Both sides' moves.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().flatten().copied()
    }

    pub(crate) fn first(&self) -> Option<Move> {
        self.moves[0]
    }

    /// The same line a ply earlier, for the side whose move led to it.
    pub(crate) fn preceded_by(self, mv: Move) -> Self {
        let verdict = match self.verdict {
            Verdict::Odds(odds) => Verdict::Odds(-odds),
            Verdict::Win(plies) => Verdict::Loss(plies + 1),
            Verdict::Loss(plies) => Verdict::Win(plies + 1),
            Verdict::Draw => Verdict::Draw,
        };
        Self::new([mv].into_iter().chain(self.moves()), verdict)
    }

    /// What each move does, and the position at the end.
    pub(crate) fn played_from(&self, mut position: Position) -> (Vec<Turn>, Position) {
        let play = |mv| {
            let turn;
            (position, turn) = position.after(mv).ok()?;
            Some(turn)
        };
        (self.moves().map_while(play).collect(), position)
    }
}

impl From<&longhouse_engine::Line> for Line {
    fn from(line: &longhouse_engine::Line) -> Self {
        let verdict = match line.proof {
            Some(Proof::Win(plies)) => Verdict::Win(plies),
            Some(Proof::Loss(plies)) => Verdict::Loss(plies),
            Some(Proof::Draw) => Verdict::Draw,
            _ => Verdict::Odds(line.odds),
        };
        Self::new(line.moves.iter().copied(), verdict)
    }
}
