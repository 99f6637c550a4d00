//! How hard a puzzle is, by how far up the dial one has to go before the computer solves it.

use longhouse_app::puzzles::Puzzle;
use longhouse_engine::{Engine, StoppedClock, Strength, prover::Problem};
use longhouse_rules::{Family, Game, Move, Position};

/// So many settings are tried, evenly from one end of the game's dial to the other.
const SETTINGS: u16 = 12;
const TRIES: u16 = 8;
/// The ratings of a puzzle that every try solves, and of one that none does.
const EASIEST: f64 = 400.0;
const HARDEST: f64 = 2_600.0;

pub fn rating(start: Position, puzzle: &Puzzle, engine: &mut Engine) -> u16 {
    let problem = Problem::new(start, puzzle.goal, puzzle.moves);
    let (weakest, strongest) = Strength::dial(puzzle.game).into_inner();
    let (mut failures, mut clean_settings) = (0, 0);
    for setting in 0..SETTINGS {
        let strength =
            Strength::at(weakest + (strongest - weakest) * setting / (SETTINGS - 1), puzzle.game);
        let fails = |&seed: &u16| {
            !solves(start, puzzle, &problem, |game| {
                engine.play(game, strength, seed.into(), &StoppedClock).map(|found| found.best)
            })
        };
        let failed = (0..TRIES).filter(fails).count() as u16;
        failures += failed;
        clean_settings = if failed == 0 { clean_settings + 1 } else { 0 };
        // The stronger ones are slow, and would solve it too.
        if clean_settings == 2 {
            break;
        }
    }
    // The low settings seldom miss a short win in tafl, and in RuinLink they miss even plain moves.
    let curve = if puzzle.game.family() == Family::Tafl { 0.5 } else { 1.3 };
    let hardness = (f64::from(failures) / f64::from(SETTINGS * TRIES)).powf(curve);
    ((EASIEST + (HARDEST - EASIEST) * hardness) / 10.0).round() as u16 * 10
}

/// Whether every move that a player chooses meets the goal, against the most stubborn defence.
fn solves(
    start: Position,
    puzzle: &Puzzle,
    problem: &Problem,
    mut choose: impl FnMut(&Game) -> Option<Move>,
) -> bool {
    let (mut game, mut played) = (Game::from_position(start), Vec::new());
    while let Some(mv) = (played.len() < puzzle.solution.len()).then(|| choose(&game)).flatten() {
        played.push(mv);
        if !problem.is_met_after(&played) {
            return false;
        }
        let rest = puzzle.solution.strip_prefix(&played[..]).map(<[_]>::to_vec);
        played.extend(rest.unwrap_or_else(|| problem.best_play(&played)).first());
        for &mv in &played[game.plies()..] {
            game.play(mv).expect("the moves are legal");
        }
    }
    true
}
