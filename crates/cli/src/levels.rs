//! `longhouse levels`.

use std::io::{self, Write};

use anyhow::Result;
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
