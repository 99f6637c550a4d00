//! `longhouse engine`: the part of UCI that tafl engines speak.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use longhouse_engine::{Analysis, Clock, Engine, Level, Limits, weights};
use longhouse_rules::{Game, Variant};

use crate::input;
use crate::stopwatch::Stopwatch;

/// Let another program play against the computer
///
/// Reads "isready", "position ...", "go [movetime MS] [nodes N]" and "quit" from standard input.
#[derive(clap::Args)]
pub struct Args {
    /// copenhagen, brandubh, destroy-8, destroy-10, destroy-12, flip-8, flip-10 or flip-12
    #[arg(long)]
    game: Variant,
    /// easy, medium or hard in tafl; 1 to 8 in RuinLink [default: the strongest]
    #[arg(long)]
    level: Option<Level>,
    /// Makes the choices repeatable [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Evaluate with these weights from longhouse-train, rather than the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let level = args.level.unwrap_or(Level::top(args.game.family()));
    check_level(level, args.game)?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let weights = match &args.weights {
        Some(path) => fs::read(path).with_context(|| format!("cannot read {}", path.display()))?,
        None => weights(args.game).to_vec(),
    };
    let (variant, engine) = (args.game, Engine::new(args.game, &weights)?);
    let mut server = Server { variant, engine, level, seed, game: Some(Game::new(variant)) };
    for line in input::lines() {
        let line = line?;
        let words: Vec<&str> = line.split_whitespace().collect();
        let Some((command, rest)) = words.split_first() else { continue };
        let answer = match command.to_lowercase().as_str() {
            "quit" => break,
            command => server.answer(command, rest),
        };
        io::stdout().write_all(answer.as_bytes())?;
    }
    Ok(())
}

/// Refuses a level of the other family.
pub fn check_level(level: Level, variant: Variant) -> Result<()> {
    let levels: Vec<String> = Level::all(variant.family()).iter().map(Level::to_string).collect();
    ensure!(
        level.family() == variant.family(),
        "{variant} has no level {level}: choose from {}",
        levels.join(", ")
    );
    Ok(())
}

struct Server {
    variant: Variant,
    engine: Engine,
    level: Level,
    seed: u64,
    /// `None` after a bad `position`, so that no move is given for a game that was not meant.
    game: Option<Game>,
}

impl Server {
    fn answer(&mut self, command: &str, words: &[&str]) -> String {
        let complain = |error| format!("info string error: {error:#}\n");
        match command {
            "uci" => format!("id name Longhouse {}\nuciok\n", env!("CARGO_PKG_VERSION")),
            "isready" => "readyok\n".to_owned(),
            // A search has always ended by the time that `stop` is read.
            "ucinewgame" | "stop" => String::new(),
            "position" => self.set_position(words).err().map(complain).unwrap_or_default(),
            "go" => self.go(words).unwrap_or_else(|error| complain(error) + "bestmove (none)\n"),
            _ => complain(anyhow::anyhow!("“{command:.40}” is not a command")),
        }
    }

    fn set_position(&mut self, words: &[&str]) -> Result<()> {
        self.game = None;
        let (mut game, moves) = input::parse_start(self.variant, words)?;
        input::play_all(&mut game, moves)?;
        self.game = Some(game);
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> Result<String> {
        let clock = Stopwatch::start();
        let limits = if words.is_empty() { self.level.limits() } else { parse_limits(words)? };
        let game = self.game.as_ref().context("the last position was refused")?;
        let analysis = self.engine.choose_within(game, self.level, limits, self.seed, &clock);
        let analysis = analysis.context("the game is over")?;
        Ok(format!("{}\nbestmove {}\n", info(&analysis, clock.elapsed()), analysis.best))
    }
}

fn parse_limits(words: &[&str]) -> Result<Limits> {
    let mut limits = Limits::default();
    for pair in words.chunks(2) {
        let number = || {
            pair.get(1)
                .and_then(|text| text.parse().ok())
                .with_context(|| format!("{} needs a whole number", pair[0]))
        };
        match pair[0].to_lowercase().as_str() {
            "movetime" => limits.time = Some(Duration::from_millis(number()?)),
            "nodes" => limits.nodes = Some(number()?),
            other => bail!("go takes movetime and nodes, not “{other:.40}”"),
        }
    }
    Ok(limits)
}

fn info(analysis: &Analysis, time: Duration) -> String {
    let &Analysis { best, chance, forced, depth, nodes, .. } = analysis;
    let score = match forced {
        // UCI counts the winner's moves, not plies.
        Some(plies) => format!("mate {}", (plies + plies.signum()) / 2),
        None => {
            format!("cp {:.0}", (100.0 * (chance / (1.0 - chance)).ln()).clamp(-3000.0, 3000.0))
        }
    };
    let speed = nodes as f64 / time.as_secs_f64().max(1e-6);
    format!(
        "info depth {depth} score {score} nodes {nodes} time {} nps {speed:.0} pv {best}",
        time.as_millis()
    )
}
