//! `longhouse engine`: the computer behind UCI, as tafl engines speak it.

mod go;
mod inbox;
mod info;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use longhouse_engine::{Engine, Level, Limits, Progress, Search, Strength, read_weights, weights};
use longhouse_rules::{Game, Variant};

use crate::input;
use crate::levels::check_strength;
use crate::lines::LineError;
use go::Go;
use inbox::Inbox;

/// More than any position has moves.
const MAX_LINES: usize = 500;

/// Let another program play against the computer
///
/// Reads UCI from standard input: "position ...", "go ...", "stop", "isready", "quit" and others.
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, help = Variant::ids())]
    game: Variant,
    /// easy, medium or hard in tafl; 1 to 8 in RuinLink; or a rating from 600 up [default: the strongest]
    #[arg(long)]
    level: Option<Strength>,
    /// Makes the choices repeatable [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Evaluate with these weights from longhouse-train, rather than the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let strength = args.level.unwrap_or(Level::top(args.game.family()).into());
    check_strength(strength, args.game)?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let weights = match &args.weights {
        Some(path) => {
            read_weights(path).with_context(|| format!("cannot read {}", path.display()))?
        }
        None => weights(args.game).to_vec(),
    };
    let (variant, engine) = (args.game, Engine::new(args.game, &weights)?);
    let game = Some(Game::new(variant));
    Server { variant, engine, strength, seed, lines: 1, game, inbox: Inbox::open() }.serve()
}

struct Server {
    variant: Variant,
    engine: Engine,
    strength: Strength,
    seed: u64,
    /// How many of the best moves each depth reports.
    lines: usize,
    /// `None` after a bad `position`, so that no move is given for a game that was not meant.
    game: Option<Game>,
    inbox: Inbox,
}

impl Server {
    fn serve(&mut self) -> Result<()> {
        while let Some(line) = self.inbox.next() {
            let line = match line {
                Err(error @ LineError::TooLong) => {
                    // It may have been a position.
                    self.game = None;
                    say(&format!("info string error: {error}"))?;
                    continue;
                }
                line => line?,
            };
            let (command, words) = inbox::parse(&line);
            let result = match command {
                Some("quit") => break,
                Some("uci") => say(&format!(
                    "id name Longhouse {}\noption name MultiPV type spin default 1 min 1 max {MAX_LINES}\nuciok",
                    env!("CARGO_PKG_VERSION")
                )),
                Some("isready") => say("readyok"),
                Some("setoption") => self.set_option(&words),
                Some("position") => self.set_position(&words),
                Some("go") => self.go(&words),
                _ => Ok(()),
            };
            if let Err(error) = result {
                let no_move = if command == Some("go") { "\nbestmove (none)" } else { "" };
                say(&format!("info string error: {error:#}{no_move}"))?;
            }
        }
        Ok(())
    }

    fn set_option(&mut self, words: &[&str]) -> Result<()> {
        let word_after =
            |key: &str| words.iter().skip_while(|word| !word.eq_ignore_ascii_case(key)).nth(1);
        if word_after("name").is_some_and(|name| name.eq_ignore_ascii_case("MultiPV")) {
            match word_after("value").map(|text| text.parse()) {
                Some(Ok(lines @ 1..=MAX_LINES)) => self.lines = lines,
                _ => bail!("MultiPV needs a value from 1 to {MAX_LINES}"),
            }
        }
        Ok(())
    }

    fn set_position(&mut self, words: &[&str]) -> Result<()> {
        self.game = None;
        let (mut game, moves) = input::parse_start(self.variant, words)?;
        input::play_all(&mut game, moves)?;
        self.game = Some(game);
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> Result<()> {
        let game = self.game.as_ref().context("the last position was refused")?;
        let own = self.strength.limits(self.variant);
        let is_white = game.side_to_move() == self.variant.first_mover();
        let go = Go::parse(words, is_white, own)?;
        let watch = self.inbox.watch(go);
        // Only the top level has no limit on nodes.
        let is_analysis = own.nodes.is_none() && go.limits == Limits::default();
        let search = if is_analysis {
            Search::of(game, self.lines)
        } else {
            self.engine.start_move(game, self.strength, go.limits, self.seed, self.lines)
        };
        let mut search = search.context("the game is over")?;
        // The engine reads the clock, and so hears `stop`, only if it has a limit of time.
        let limits = Limits { time: go.limits.time.or(Some(Duration::MAX)), ..go.limits };
        loop {
            let progress = self.engine.deepen(&mut search, limits, &watch);
            say(&info::lines(&search, watch.time_taken()))?;
            if progress != Progress::Deepened
                || go.depth.is_some_and(|depth| search.depth() >= depth)
            {
                break;
            }
        }
        watch.wait_if_infinite();
        say(&format!("bestmove {}", search.analysis().context("it found no move")?.best))
    }
}

fn say(text: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}
