//! `longhouse perft`

use std::io::{self, Write};

use anyhow::Result;
use longhouse_rules::{Position, Variant, perft};

/// Far more than can be counted in a position with a choice of moves.
const MAX_DEPTH: i64 = 200;

/// Count the move sequences of exactly N plies
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, help = Variant::ids())]
    game: Variant,
    /// The number of plies
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=MAX_DEPTH))]
    depth: u32,
    /// Start here, such as "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/ a"
    #[arg(long)]
    position: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let start = match &args.position {
        Some(text) => Position::parse(args.game, text)?,
        None => Position::start(args.game),
    };
    Ok(writeln!(io::stdout(), "{}", perft(&start, args.depth))?)
}
