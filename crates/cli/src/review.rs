//! `longhouse review`

use std::io::{self, Write};

use anyhow::Result;
use longhouse_engine::Engine;

use crate::read::Source;

/// Review a game record, and print a line of JSON for each mistake
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.source.read()?.game;
    let mut engine = Engine::new(game.variant(), longhouse_engine::weights(game.variant()))?;
    for mark in longhouse_app::review_report::marks(&game, &mut engine) {
        writeln!(io::stdout(), "{}", serde_json::to_string(&mark)?)?;
    }
    Ok(())
}
