//! Games to review. The benchmark of the review shares them.

use longhouse_engine::{Engine, StoppedClock, Strength, weights};
use longhouse_rules::{Game, Variant};

pub fn engine(variant: Variant) -> Engine {
    Engine::new(variant, weights(variant)).unwrap()
}

pub fn game_at(rating: u16, variant: Variant, seed: u64, plies: usize) -> Game {
    let (mut game, mut engine) = (Game::new(variant), engine(variant));
    while game.plies() < plies
        && let Some(found) = engine.play(&game, Strength::at(rating, variant), seed, &StoppedClock)
    {
        game.play(found.best).unwrap();
    }
    game
}
