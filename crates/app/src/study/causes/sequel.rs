//! An engine's line, played out.

use longhouse_engine::Line;
use longhouse_rules::{Game, Outcome, Position, Reason, Square, Turn};

pub(super) struct Sequel<'a> {
    pub line: &'a Line,
    /// The mover's are the even ones.
    pub turns: Vec<Turn>,
    /// The start, and then the position after each turn.
    positions: Vec<Position>,
    /// A proved line may stop at the first repetition.
    ending: Option<Outcome>,
}

impl<'a> Sequel<'a> {
    pub fn of(before: &Game, line: &'a Line) -> Self {
        let mut game = before.clone();
        let turns = line.moves.iter().map_while(|&mv| game.play(mv).ok().cloned()).collect();
        let positions = game.positions()[before.plies()..].to_vec();
        let repetition = (game.occurrences() > 1).then(|| Outcome::of_repetition(game.variant()));
        Self { line, turns, positions, ending: game.outcome().or(repetition) }
    }

    /// The rule by which it is won, if it goes that far.
    pub fn win(&self) -> Option<Reason> {
        self.ending.filter(|it| it.winner.is_some()).map(|it| it.reason)
    }

    pub fn is_drawn(&self) -> bool {
        self.ending.is_some_and(|it| it.winner.is_none())
    }

    pub fn after(&self, plies: usize) -> Option<&Position> {
        self.positions.get(plies)
    }

    pub fn reply(&self) -> Option<&Turn> {
        self.turns.get(1)
    }

    /// The pieces taken by one turn.
    pub fn taken(&self, ply: usize) -> usize {
        self.turns.get(ply).map_or(0, |turn| turn.captures.len())
    }

    pub fn won(&self, plies: usize) -> usize {
        (0..plies).step_by(2).map(|ply| self.taken(ply)).sum()
    }

    pub fn lost(&self, plies: usize) -> usize {
        (1..plies).step_by(2).map(|ply| self.taken(ply)).sum()
    }

    pub fn gain(&self, plies: usize) -> isize {
        self.won(plies).cast_signed() - self.lost(plies).cast_signed()
    }

    /// Whether this turn is the mover's, and takes something just after he has lost something.
    pub fn answers_loss_at(&self, ply: usize) -> bool {
        ply > 0 && ply.is_multiple_of(2) && self.taken(ply - 1) > 0 && self.taken(ply) > 0
    }

    /// The first of the turns `first`, `first + 2` and so on that takes most.
    pub fn heaviest(&self, first: usize, plies: usize) -> usize {
        (first..plies).step_by(2).rev().max_by_key(|&ply| self.taken(ply)).unwrap_or(first)
    }

    /// So many plies, less the quiet ones at their end.
    pub fn up_to_last_capture(&self, plies: usize) -> usize {
        (1..=plies).rfind(|&length| self.taken(length - 1) > 0).unwrap_or(0)
    }

    /// Where the victims of a turn stood after the first move. A stone placed since has no square.
    pub fn victims(&self, ply: usize) -> Vec<Square> {
        let earlier = self.turns.get(1..ply).unwrap_or_default();
        let traced = |square: Square| {
            earlier.iter().rev().try_fold(square, |square, turn| {
                if turn.mv.target() == square { turn.mv.origin() } else { Some(square) }
            })
        };
        let captures = self.turns.get(ply).into_iter().flat_map(|turn| &turn.captures);
        captures.filter_map(|capture| traced(capture.square)).collect()
    }
}
