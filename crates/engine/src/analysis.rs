//! What a search has found.

use longhouse_rules::{Move, Outcome, Position, Side, Turn};
use serde::{Deserialize, Serialize};

/// The result of a search so far, for the side to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// The move to play. It begins the first line, unless an unfinished depth has found a better.
    pub best: Move,
    /// The share of the points, from 0 to 1, that the side can expect.
    pub chance: f32,
    /// The plies to a proved win, or minus the plies to a proved loss.
    pub forced: Option<i16>,
    /// As many as were asked for, the best first. A position with few moves has fewer.
    pub lines: Vec<Line>,
    /// In plies.
    pub depth: u32,
    pub nodes: u64,
    /// Whether searching on would change nothing.
    pub is_finished: bool,
}

/// A move with the play that is expected to follow, and how it turns out for the side that makes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// Both sides' moves. A proved line goes to the end of the game, or to a repetition that leads
    /// there.
    pub moves: Vec<Move>,
    /// The share of the points, from 0 to 1, that the side can expect.
    pub chance: f32,
    /// The log-odds of that chance in hundredths. Unlike it, they are the same on every platform.
    pub odds: i32,
    pub proof: Option<Proof>,
}

// A chance is never NaN.
impl Eq for Analysis {}
impl Eq for Line {}

/// A result that holds against any play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Proof {
    /// A win within this many plies.
    Win(u16),
    /// A loss within this many plies.
    Loss(u16),
    Draw,
}

impl Line {
    /// A line that no search has scored: its result is `proof`, or else even chances.
    pub fn new(moves: Vec<Move>, proof: Option<Proof>) -> Self {
        let (chance, odds) = match proof {
            Some(Proof::Win(_)) => (1.0, i32::MAX),
            Some(Proof::Loss(_)) => (0.0, -i32::MAX),
            Some(Proof::Draw) | None => (0.5, 0),
        };
        Self { moves, chance, odds, proof }
    }

    /// The empty line of a game that is over, for the side that would move next.
    pub fn of_ending(outcome: Outcome, mover: Side) -> Self {
        let proof = match outcome.winner {
            Some(winner) if winner == mover => Proof::Win(0),
            Some(_) => Proof::Loss(0),
            None => Proof::Draw,
        };
        Self::new(Vec::new(), Some(proof))
    }

    pub fn first(&self) -> Option<Move> {
        self.moves.first().copied()
    }

    /// The same line a ply earlier, for the side whose move led to it.
    pub fn preceded_by(&self, mv: Move) -> Self {
        let proof = self.proof.map(|proof| match proof {
            Proof::Win(plies) => Proof::Loss(plies + 1),
            Proof::Loss(plies) => Proof::Win(plies + 1),
            Proof::Draw => Proof::Draw,
        });
        let moves = [&[mv], &self.moves[..]].concat();
        Self { moves, chance: 1.0 - self.chance, odds: -self.odds, proof }
    }

    /// Its first `plies` moves, with the same result.
    pub fn truncated(&self, plies: usize) -> Self {
        Self { moves: self.moves[..plies.min(self.moves.len())].to_vec(), ..*self }
    }

    /// What each move does, and the position at the end.
    pub fn played_from(&self, mut position: Position) -> (Vec<Turn>, Position) {
        let play = |&mv| {
            let turn;
            (position, turn) = position.after(mv).ok()?;
            Some(turn)
        };
        (self.moves.iter().map_while(play).collect(), position)
    }
}
