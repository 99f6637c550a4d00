//! The rules against recorded cases, counted trees, real games and a plain second version.

mod cases;
mod explanations;
mod notation;
mod perft;
mod plain;
mod properties;
mod real_games;
mod records;

use longhouse_rules::{Game, Outcome, Position, Variant};
use proptest::test_runner::{Config, RngSeed};

fn game_from(variant: Variant, position: &str) -> Game {
    Game::from_position(Position::parse(variant, position).unwrap())
}

/// The winner and the reason as the data files spell them.
fn outcome_words(game: &Game) -> Option<(String, String)> {
    game.outcome().map(|outcome: Outcome| {
        let reason = serde_json::to_value(outcome.reason).unwrap();
        (
            outcome.winner_name(game.variant().family()).to_owned(),
            reason.as_str().unwrap().to_owned(),
        )
    })
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
