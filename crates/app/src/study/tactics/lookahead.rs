//! One move ahead.

use longhouse_rules::{Move, Position, Reason, Square, Turn};

/// A legal move, played.
pub struct Continuation {
    pub turn: Turn,
    pub next: Position,
    /// The rule by which it wins, if it does.
    pub win: Option<Reason>,
}

/// All that the side to move can do.
pub struct Lookahead(Vec<Continuation>);

impl Lookahead {
    pub fn of(position: &Position) -> Self {
        let continuation = |mv| {
            let (next, turn) = position.after(mv).ok()?;
            let win = next.outcome().filter(|end| end.winner == Some(position.side_to_move()));
            Some(Continuation { turn, next, win: win.map(|end| end.reason) })
        };
        Self(position.legal_moves().into_iter().filter_map(continuation).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Continuation> {
        self.0.iter()
    }

    pub fn win_by(&self, reason: Reason) -> Option<&Continuation> {
        self.iter().find(|continuation| continuation.win == Some(reason))
    }

    /// The moves that take something.
    pub fn captures(&self) -> impl Iterator<Item = &Turn> {
        self.iter().map(|continuation| &continuation.turn).filter(|turn| !turn.captures.is_empty())
    }

    pub fn largest_capture(&self) -> Option<&Turn> {
        self.captures().max_by_key(|turn| turn.captures.len())
    }

    pub fn most_taken(&self) -> usize {
        self.largest_capture().map_or(0, |turn| turn.captures.len())
    }

    pub fn can_take(&self, square: Square) -> bool {
        self.captures().any(|turn| turn.takes(square))
    }
}

/// The squares that a piece passes over, and the one on which it stops.
pub fn path(mv: Move) -> impl Iterator<Item = Square> {
    mv.origin().into_iter().flat_map(move |from| from.path_to(mv.target()))
}
