//! A principal variation in packed moves and raw scores, before it is published as a `Line`.

use crate::board::{Board, MoveKind, PackedMove};
use crate::score::{self, Score};

#[derive(Clone, Debug)]
pub(crate) struct Pv {
    /// Never empty.
    pub moves: Vec<PackedMove>,
    pub score: Score,
}

impl Pv {
    /// Adds the last plies of a proved line, which the search foresees without playing them.
    pub fn completed<B: Board>(mut self, mut board: B) -> Self {
        let plies = score::plies_to_end(self.score).map_or(0, |plies| plies.unsigned_abs().into());
        let mut is_over = self.moves.iter().any(|&mv| board.play(mv).is_some());
        while !is_over && (1..=2).contains(&usize::saturating_sub(plies, self.moves.len())) {
            let is_last = self.moves.len() + 1 == plies;
            let Some(mv) = (if is_last { board.winning_move() } else { hopeless_move(&board) })
            else {
                break;
            };
            is_over = board.play(mv).is_some();
            self.moves.push(mv);
        }
        self
    }
}

/// A move that loses next, and if possible one that at least tries a defence.
fn hopeless_move<B: Board>(board: &B) -> Option<PackedMove> {
    let mut found = None;
    for which in [MoveKind::Defences, MoveKind::All] {
        board.generate(which, |mv| {
            let mut next = *board;
            if found.is_none() && next.play(mv).is_none() && next.winning_move().is_some() {
                found = Some(mv);
            }
        });
    }
    found
}
