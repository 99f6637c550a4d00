//! The `longhouse` command. docs/developers/command-line.md is its manual.

mod bench;
mod contest;
mod dial;
mod input;
mod levels;
mod lines;
mod perft;
mod puzzles;
mod read;
mod replay;
mod review;
mod stopwatch;
mod uci;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Hnefatafl and RuinLink: the rules and the computer, in a terminal.
#[derive(Parser)]
#[command(name = "longhouse", version)]
enum Command {
    Perft(perft::Args),
    Replay(replay::Args),
    Read(read::Args),
    Review(review::Args),
    Puzzles(puzzles::Args),
    Engine(uci::Args),
    Levels(levels::Args),
    Match(contest::Args),
    Dial(dial::Args),
    Bench(bench::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Perft(args) => perft::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Read(args) => read::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Engine(args) => uci::run(&args),
        Command::Levels(args) => levels::run(&args),
        Command::Match(args) => contest::run(&args),
        Command::Dial(args) => dial::run(&args),
        Command::Bench(args) => bench::run(&args),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` may stop listening, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
