//! Teaches a game's network by self-play. docs/developers/training.md is its manual.
//!
//! In each generation the current weights play a batch of games, while the network learns from
//! the games before. With a teacher, his weights play every game and the network learns at the end.
//! Every random choice comes from the seed and the generation's number, so the result depends
//! neither on the number of threads nor on where a run was interrupted.

mod adam;
mod calibration;
mod examples;
mod folder;
mod model;
mod odds;
mod record;
mod round;
mod self_play;
mod siege;
mod study;
mod trainer;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Parser;
use longhouse_engine::read_weights;
use longhouse_engine::training::TrainingConfig;
use longhouse_rules::Variant;

use study::Course;
use trainer::Trainer;

/// Train one game's network by self-play. Run it again to resume.
#[derive(Parser)]
struct Args {
    #[arg(long, help = Variant::ids())]
    game: Variant,
    /// Holds the state, the recent games, and the weights as <game>.bin
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// Stop after this generation [default: that of the committed weights]
    #[arg(long)]
    generations: Option<u32>,
    /// The source of every random choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Weights that play all the games, which the new network studies at the end
    #[arg(long, value_name = "FILE")]
    teacher: Option<PathBuf>,
    #[command(flatten)]
    course: Course,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let config = TrainingConfig::of(args.game);
    let last = args.generations.unwrap_or(config.generations);
    let read = |path: PathBuf| {
        read_weights(&path).with_context(|| format!("cannot read {}", path.display()))
    };
    let teacher = args.teacher.map(read).transpose()?;
    let mut trainer = Trainer::open(args.game, config, &args.folder, args.seed, teacher)?;
    while trainer.generation() < last {
        let start = Instant::now();
        let report = trainer.advance()?;
        println!(
            "{} {}/{last}: {report}, {:.1?}",
            args.game,
            trainer.generation(),
            start.elapsed()
        );
    }
    if let Some(report) = trainer.study_teacher(args.course)? {
        println!("{}: {report}", args.game);
    }
    Ok(())
}
