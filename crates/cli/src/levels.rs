//! `longhouse levels`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use longhouse_engine::{Level, Strength};
use longhouse_rules::Variant;
use serde::Serialize;

/// List a game's named levels with their ratings, weakest first
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, help = Variant::ids())]
    game: Variant,
}

#[derive(Serialize)]
struct Mark {
    level: Level,
    rating: u16,
}

pub fn run(args: &Args) -> Result<()> {
    for &level in Level::all(args.game.family()) {
        let mark = Mark { level, rating: Strength::from(level).rating(args.game) };
        writeln!(io::stdout(), "{}", serde_json::to_string(&mark)?)?;
    }
    Ok(())
}

/// Refuses a level of the other family.
pub fn check_strength(strength: Strength, variant: Variant) -> Result<()> {
    let levels: Vec<String> = Level::all(variant.family()).iter().map(Level::to_string).collect();
    ensure!(
        strength.suits(variant),
        "{variant} has no level {strength}: choose from {}, or a rating",
        levels.join(", ")
    );
    Ok(())
}
