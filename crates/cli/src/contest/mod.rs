//! `longhouse match`: pairs of games from shared openings, with the sides swapped.

mod args;
mod baseline;
mod opening;
mod player;
mod process;
mod referee;
mod stats;
mod tally;

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

pub use args::Args;
use process::describe;
use referee::{Played, Referee};
use tally::Tally;

pub fn run(args: &Args) -> Result<()> {
    let tally = play(args)?;
    write!(io::stdout(), "{}", tally.summary(args))?;
    ensure!(
        tally.faults == 0,
        "the result leaves out every pair with a fault, of which there were {}",
        tally.faults
    );
    Ok(())
}

pub fn play(args: &Args) -> Result<Tally> {
    ensure!(args.sprt_bounds().is_none_or(|(low, high)| low < high), "--sprt needs LOW below HIGH");
    for &variant in &args.game {
        args.first.check(variant)?;
        args.second.check(variant)?;
    }
    let next_game = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..args.threads.get().min(args.game_count()) {
            let (sender, next_game) = (sender.clone(), &next_game);
            scope.spawn(move || play_games(args, next_game, &sender));
        }
        drop(sender);
        collect(args, results)
    })
}

/// Plays games until none is left, or nobody wants the results any more.
fn play_games(args: &Args, next_game: &AtomicUsize, results: &mpsc::Sender<Result<Played>>) {
    let mut referee = Referee::new(args);
    loop {
        let number = next_game.fetch_add(1, Ordering::Relaxed);
        if number >= args.game_count() || results.send(referee.play(number)).is_err() {
            return;
        }
    }
}

fn collect(args: &Args, results: mpsc::Receiver<Result<Played>>) -> Result<Tally> {
    let create = |path: &PathBuf| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let mut file = args.save.as_ref().map(create).transpose()?;
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} games, {eta} left  {msg}")?;
    let progress = ProgressBar::new(args.game_count() as u64).with_style(style);
    let (mut tally, mut half_pairs) = (Tally::default(), HashMap::new());
    for result in results {
        match result {
            Ok(played) => match half_pairs.remove(&played.pair) {
                None => drop(half_pairs.insert(played.pair, played)),
                Some(other) => {
                    let mut pair = [other, played];
                    pair.sort_by_key(|played| played.side);
                    if let Some(file) = &mut file {
                        pair.iter()
                            .try_for_each(|played| writeln!(file, "{}", describe(&played.game)))?;
                    }
                    tally.add(&pair);
                    progress.set_message(tally.pairs.to_string());
                }
            },
            Err(fault) => {
                progress.suspend(|| eprintln!("fault: {fault:#}"));
                tally.faults += 1;
            }
        }
        progress.inc(1);
        if args.sprt_bounds().is_some_and(|(low, high)| tally.pairs.verdict(low, high).is_some()) {
            break;
        }
    }
    progress.finish_and_clear();
    Ok(tally)
}
