//! Plain minimax for tafl, by the rules alone, on bitboards so that it can look five plies ahead.

use longhouse_rules::tafl::{Move as CellMove, Position as Board, Rules};
use longhouse_rules::{Game, Move, Position, Side, with_fixed_rules};

/// Whether `mv` wins within `plies` plies against every defence.
pub fn wins(game: &Game, mv: Move, plies: u32) -> bool {
    forces(game, mv, game.side_to_move(), plies)
}

/// Whether the other side can win within `plies` plies, counting `mv`.
pub fn loses(game: &Game, mv: Move, plies: u32) -> bool {
    forces(game, mv, !game.side_to_move(), plies)
}

fn forces(game: &Game, mv: Move, winner: Side, plies: u32) -> bool {
    let hashes = game.positions().iter().map(Position::hash).collect();
    let mut minimax = Minimax { winner, hashes, last_defence: None };
    match game.position() {
        Position::Tafl(position) => {
            with_fixed_rules!(position, board => minimax.is_won_after(board, by_cells(mv), plies))
        }
        Position::RuinLink(_) => panic!("this is for tafl"),
    }
}

fn by_cells<const N: u8>(mv: Move) -> CellMove<N> {
    CellMove { from: mv.origin().unwrap().into(), to: mv.target().into() }
}

struct Minimax {
    winner: Side,
    hashes: Vec<u64>,
    /// It is tried first, which changes nothing but the time.
    last_defence: Option<Move>,
}

impl Minimax {
    fn is_won_after<const N: u8>(
        &mut self,
        board: &Board<N, impl Rules>,
        mv: CellMove<N>,
        plies: u32,
    ) -> bool {
        let mut next = *board;
        let taken = next.play(mv);
        if let Some(outcome) = next.outcome_after(mv, &taken) {
            return outcome.winner == Some(self.winner);
        } else if self.hashes.iter().filter(|&&hash| hash == next.hash()).count() == 2 {
            return next.ruleset().repetition_winner == Some(self.winner);
        } else if plies == 1 {
            return false;
        }
        self.hashes.push(next.hash());
        let is_won = if next.side_to_move() == self.winner {
            // The shorter wins first, which are far cheaper to find.
            let mut lengths = (1..plies).step_by(2);
            lengths.any(|plies| next.moves().any(|mv| self.is_won_after(&next, mv, plies)))
        } else {
            let likely = self
                .last_defence
                .map(by_cells)
                .filter(|likely| next.moves().any(|mv| mv == *likely));
            let defence = likely
                .into_iter()
                .chain(next.moves())
                .find(|&mv| !self.is_won_after(&next, mv, plies - 1));
            self.last_defence = defence.map(Move::from).or(self.last_defence);
            defence.is_none()
        };
        self.hashes.pop();
        is_won
    }
}
