//! Holds the engine to plain minimax near the end of a game.

use longhouse_engine::{Engine, Level, StoppedClock};
use longhouse_rules::{Family, Game, Move, Variant};

use super::minimax::{loses, wins};
use super::{engine, nodes, play_within, real_games};

pub fn top_move(engine: &mut Engine, game: &Game, limit: u64) -> Move {
    play_within(engine, game, Level::top(Family::Tafl), nodes(limit), 1).best
}

/// How often each kind of position has been checked.
#[derive(Debug, Default)]
pub struct Checked {
    pub wins: usize,
    pub avoidable_losses: usize,
}

impl Checked {
    /// The top level and analysis take a win in two, and avoid a loss in two if any move does.
    pub fn check(&mut self, engine: &mut Engine, game: &Game) {
        let moves = game.legal_moves();
        let can_win = moves.iter().any(|&mv| wins(game, mv, 3));
        let can_err = || {
            moves.iter().any(|&mv| loses(game, mv, 4))
                && moves.iter().any(|&mv| !loses(game, mv, 4))
        };
        if !can_win && !can_err() {
            return;
        }
        *(if can_win { &mut self.wins } else { &mut self.avoidable_losses }) += 1;
        let analysed = engine.analyse(game, nodes(100_000), &StoppedClock).unwrap().best;
        for mv in [analysed, top_move(engine, game, 100_000)] {
            let is_right = if can_win { wins(game, mv, 3) } else { !loses(game, mv, 4) };
            assert!(is_right, "{mv} in {}", game.position());
        }
    }

    /// Checks the positions three and four plies before the end.
    pub fn check_ending(&mut self, engine: &mut Engine, mut game: Game) {
        for plies in [3, 4].map(|before_end| game.plies().saturating_sub(before_end)) {
            game.truncate(plies);
            self.check(engine, &game);
        }
    }
}

/// The real games that end on the board.
pub fn finished_games(variant: Variant) -> Vec<Game> {
    real_games(variant).into_iter().filter(|game| game.outcome().is_some()).collect()
}

/// Checks one in `step` of the real games that end on the board.
pub fn check_real_endings(step: usize) {
    for variant in [Variant::Copenhagen, Variant::Brandubh] {
        let (mut engine, mut checked) = (engine(variant), Checked::default());
        for game in finished_games(variant).into_iter().step_by(step) {
            checked.check_ending(&mut engine, game);
        }
        println!("{variant}: {checked:?}");
        assert!(checked.wins > 0 && checked.avoidable_losses > 0);
    }
}
