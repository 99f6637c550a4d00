//! `longhouse dial`: whether the ratings on the dial mean what they say.

use std::io::{self, Write};
use std::num::NonZero;

use anyhow::{Result, ensure};
use longhouse_engine::Strength;
use longhouse_rules::Variant;

use crate::contest;

/// The lead that should score 76%.
const STEP: u16 = 200;
/// Settings that take more nodes a move than this play fewer games, as theirs take longer.
const NODES_OF_A_QUICK_SETTING: u64 = 5_000;

/// Play each setting of the dial against the one 200 below it, where it should score 76%
#[derive(clap::Args)]
pub struct Args {
    /// One game, or several sizes of one separated by commas to pool their results
    #[arg(long, required = true, value_delimiter = ',')]
    game: Vec<Variant>,
    /// The number of pairs in each game at each step. Slow settings play down to a quarter as many.
    #[arg(long, default_value = "100", value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// The number of games played at once
    #[arg(long, default_value = "1")]
    threads: NonZero<usize>,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (variant, dial) = (args.game[0], Strength::dial(args.game[0]));
    let is_alike = |&other: &Variant| {
        other == variant || other.mode().is_some() && other.mode() == variant.mode()
    };
    ensure!(args.game.iter().all(is_alike), "only the sizes of one game can be pooled");
    for rating in steps(*dial.start(), *dial.end()) {
        let [stronger, weaker] = [rating, rating - STEP].map(|at| Strength::at(at, variant));
        let nodes = stronger.limits(variant).nodes.unwrap_or(u64::MAX);
        let slowness = nodes.div_ceil(NODES_OF_A_QUICK_SETTING).isqrt().clamp(1, 4) as u32;
        let contest = contest::Args {
            pairs: args.pairs.div_ceil(slowness),
            threads: args.threads,
            seed: args.seed.wrapping_add(u64::from(rating) << 16),
            ..contest::Args::between(stronger, weaker, &args.game)
        };
        let pairs = contest::play(&contest)?.pairs;
        let games = 2 * pairs.count();
        writeln!(io::stdout(), "{rating} against {}: {pairs}, {games} games", rating - STEP)?;
    }
    Ok(())
}

/// The upper end of each step. The last may overlap the one before, so as to reach the end.
fn steps(start: u16, end: u16) -> impl Iterator<Item = u16> {
    (start + STEP..end).step_by(STEP.into()).chain([end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_steps_cover_the_whole_dial() {
        assert_eq!(steps(600, 1200).collect::<Vec<_>>(), [800, 1000, 1200]);
        assert_eq!(steps(600, 1050).collect::<Vec<_>>(), [800, 1000, 1050]);
    }
}
