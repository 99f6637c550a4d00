//! Mines the puzzles from the engine's own games. docs/developers/training.md is its manual.
//!
//! Every random choice comes from the seed and the game's number, and every search is limited by
//! nodes, so the result depends neither on the machine nor on its number of threads.

mod difficulty;
mod games;
mod mining;
mod plan;
mod sieve;
mod starts;
mod themes;

use std::{fs, path::PathBuf, time::Instant};

use anyhow::{Context, Result};
use clap::Parser;
use longhouse_app::puzzles::Puzzle;
use longhouse_rules::Variant;

/// Find, prove and rate the puzzles. Run it again to resume.
#[derive(Parser)]
struct Args {
    /// The source of every random choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The games to mine, separated by commas [default: all eight]
    #[arg(long, value_delimiter = ',', requires = "output")]
    game: Vec<Variant>,
    /// Keeps each game's puzzles once they are all found
    #[arg(long, default_value = "target/mining")]
    folder: PathBuf,
    /// The file to write
    #[arg(long, default_value = "crates/app/src/learn/puzzles/puzzles.json")]
    output: PathBuf,
}

fn main() -> Result<()> {
    let args = Args::parse();
    fs::create_dir_all(&args.folder)?;
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for variant in if args.game.is_empty() { Variant::ALL.to_vec() } else { args.game } {
        let (path, start) =
            (args.folder.join(format!("{variant}-{}.json", args.seed)), Instant::now());
        if !path.exists() {
            fs::write(&path, serde_json::to_string(&mining::mine(variant, args.seed))?)?;
            println!("{variant}: done in {:.0?}", start.elapsed());
        }
        puzzles.extend(serde_json::from_str::<Vec<_>>(&fs::read_to_string(path)?)?);
    }
    // Ids are hashes, so this shuffles the games and themes for Today's puzzle.
    puzzles.sort_by(|a, b| a.id.cmp(&b.id));
    let lines = puzzles.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    fs::write(&args.output, format!("[\n{}\n]\n", lines.join(",\n")))
        .with_context(|| format!("cannot write {}", args.output.display()))
}
