//! `longhouse replay`

use std::io::{self, Write};

use anyhow::Result;
use longhouse_rules::{Game, Reason, Turn, Variant};
use serde::Serialize;

use crate::input;
use crate::lines::{LineError, Lines};

/// Play through games from standard input, and describe each in a line of JSON
///
/// Each line is "startpos [moves M ...]" or "fen POSITION [moves M ...]".
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, help = Variant::ids())]
    game: Variant,
}

pub fn run(args: &Args) -> Result<()> {
    for line in Lines::new(io::stdin().lock()) {
        let report = match line {
            Err(error @ LineError::TooLong) => {
                Report { error: Some(error.to_string()), ..Report::default() }
            }
            line => replay(args.game, &line?),
        };
        report.print()?;
    }
    Ok(())
}

fn replay(variant: Variant, line: &str) -> Report {
    let words: Vec<&str> = line.split_whitespace().collect();
    let (report, result) = match input::parse_start(variant, &words) {
        Ok((mut game, moves)) => {
            let result = input::play_all(&mut game, moves);
            (Report::of(&game), result)
        }
        Err(error) => (Report::default(), Err(error)),
    };
    Report { error: result.err().map(|error| format!("{error:#}")), ..report }
}

/// A game as far as it could be played. It has no position if even its start was unreadable.
#[derive(Default, Serialize)]
pub struct Report {
    position: Option<String>,
    plies: usize,
    taken: Vec<Vec<String>>,
    legal: usize,
    winner: Option<&'static str>,
    reason: Option<Reason>,
    error: Option<String>,
}

impl Report {
    pub fn of(game: &Game) -> Self {
        let taken =
            |turn: &Turn| turn.captures.iter().map(|capture| capture.square.to_string()).collect();
        Self {
            position: Some(game.position().to_string()),
            plies: game.plies(),
            taken: game.turns().iter().map(taken).collect(),
            legal: game.legal_moves().len(),
            winner: game.outcome().map(|outcome| outcome.winner_name(game.variant().family())),
            reason: game.outcome().map(|outcome| outcome.reason),
            error: None,
        }
    }

    pub fn print(&self) -> Result<()> {
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string(self)?)?)
    }
}
