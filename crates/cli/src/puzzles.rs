//! `longhouse puzzles`.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use longhouse_app::puzzles;
use longhouse_rules::Variant;

/// List the site's puzzles, with their solutions
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, help = format!("Only this game's: {}", Variant::ids()))]
    game: Option<Variant>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut output = BufWriter::new(io::stdout());
    for puzzle in puzzles::all().iter().filter(|it| args.game.is_none_or(|game| it.game == game)) {
        writeln!(output, "{}", serde_json::to_string(puzzle)?)?;
    }
    Ok(output.flush()?)
}
