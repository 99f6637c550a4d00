//! The random moves that make a match's games differ.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use longhouse_engine::{Engine, weights};
use longhouse_rules::{Game, Variant};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::baseline;

pub const SMALL_BOARD: u8 = 7;

const PLIES: usize = 4;
/// More would often decide a game on a small board.
const PLIES_ON_A_SMALL_BOARD: usize = 2;

const EVEN_CHANCES: RangeInclusive<f32> = 0.35..=0.65;
const JUDGING_NODES: u64 = 20_000;
const MOST_TRIES: usize = 1_000;

pub fn any(variant: Variant, random: &mut Pcg32) -> Game {
    let plies = if variant.size() <= SMALL_BOARD { PLIES_ON_A_SMALL_BOARD } else { PLIES };
    random_game(variant, plies, random)
}

/// One that the engine rates as even, so that the players decide the game and the sides do not.
pub fn even(variant: Variant, random: &mut Pcg32) -> Result<Game> {
    let mut engine = Engine::new(variant, weights(variant))?;
    let is_even = |game: &Game| {
        let lines = engine.study(game, JUDGING_NODES, 1);
        lines.first().is_some_and(|line| EVEN_CHANCES.contains(&line.chance))
    };
    let mut openings = (0..MOST_TRIES).map(|_| random_game(variant, PLIES, random));
    openings
        .find(is_even)
        .with_context(|| format!("none of {MOST_TRIES} {variant} openings is even"))
}

fn random_game(variant: Variant, plies: usize, random: &mut Pcg32) -> Game {
    let mut game = Game::new(variant);
    while game.plies() < plies {
        let Some(mv) = baseline::random_move(&game, random.random()) else { break };
        game.play(mv).expect("a random move is legal");
    }
    game
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn even_openings_differ_and_stay_open_to_a_deeper_search() {
        let variant = Variant::Brandubh;
        let mut engine = Engine::new(variant, weights(variant)).unwrap();
        let games = [1, 2, 3].map(|seed| even(variant, &mut Pcg32::seed_from_u64(seed)).unwrap());
        assert_ne!(games[0].position(), games[1].position());
        for game in &games {
            let chance = engine.study(game, 5 * JUDGING_NODES, 1)[0].chance;
            assert!((0.2..0.8).contains(&chance), "{chance}");
        }
    }
}
