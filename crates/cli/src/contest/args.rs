//! The options of a match.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use longhouse_engine::{Limits, Strength};
use longhouse_rules::Variant;

use super::player::Entrant;

/// Play two engines against each other, and say which is stronger
#[derive(clap::Args)]
pub struct Args {
    /// A level, a rating, "top", "random", "counter", or an engine's command line with {game} for the game
    pub first: Entrant,
    /// Its opponent, in the same form
    pub second: Entrant,
    /// One game, or several separated by commas to pool their results
    #[arg(long, required = true, value_delimiter = ',')]
    pub game: Vec<Variant>,
    /// The number of pairs in each game
    #[arg(long, default_value = "50", value_parser = clap::value_parser!(u32).range(1..))]
    pub pairs: u32,
    /// Milliseconds a move, in place of each player's own limit
    #[arg(long, value_name = "MS")]
    pub movetime: Option<u64>,
    /// Nodes a move, in place of each player's own limit
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    /// Stop once it is settled whether the first player leads by HIGH Elo rather than by LOW
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    pub sprt: Option<Vec<f64>>,
    /// The number of games played at once
    #[arg(long, default_value = "1")]
    pub threads: NonZero<usize>,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Play only openings that the engine rates at 35–65%
    #[arg(long)]
    pub even: bool,
    /// Seconds beyond its time after which a silent engine has hung
    #[arg(long, default_value_t = 30)]
    pub patience: u32,
    /// Write each game to this file, as a line that `replay` reads
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

impl Args {
    /// One pair in each game between two settings of the computer, under their own limits.
    pub fn between(first: Strength, second: Strength, games: &[Variant]) -> Self {
        Self {
            first: first.into(),
            second: second.into(),
            game: games.to_vec(),
            pairs: 1,
            movetime: None,
            nodes: None,
            sprt: None,
            threads: NonZero::<usize>::MIN,
            seed: 1,
            even: false,
            patience: 0,
            save: None,
        }
    }

    /// The limits that replace the players' own, if any were given.
    pub fn limits(&self) -> Option<Limits> {
        let limits = Limits { time: self.movetime.map(Duration::from_millis), nodes: self.nodes };
        (limits != Limits::default()).then_some(limits)
    }

    pub fn game_count(&self) -> usize {
        2 * self.pairs as usize * self.game.len()
    }

    pub fn sprt_bounds(&self) -> Option<(f64, f64)> {
        self.sprt.as_ref().map(|bounds| (bounds[0], bounds[1]))
    }
}
