//! The kinds of player that a match can have.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result};
use longhouse_engine::{Engine, Level, Limits, Strength, weights};
use longhouse_rules::{Game, Move, Variant};

use super::baseline;
use super::process::Process;
use crate::levels::check_strength;
use crate::stopwatch::Stopwatch;

/// A player as the command line names it.
#[derive(Clone)]
pub struct Entrant {
    name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Computer(Strength),
    Top,
    Random,
    Counter,
    Command(Vec<String>),
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let kind = match (text.parse(), text.to_lowercase().as_str()) {
            (Ok(strength), _) => Kind::Computer(strength),
            (_, "top") => Kind::Top,
            (_, "random") => Kind::Random,
            (_, "counter") => Kind::Counter,
            _ => Kind::Command(
                shlex::split(text)
                    .filter(|words| !words.is_empty())
                    .ok_or("this is not a whole command")?,
            ),
        };
        Ok(Self { name: text.to_owned(), kind })
    }
}

impl From<Strength> for Entrant {
    fn from(strength: Strength) -> Self {
        Self { name: strength.to_string(), kind: Kind::Computer(strength) }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Entrant {
    /// Makes sure that it can play this game at all.
    pub fn check(&self, variant: Variant) -> Result<()> {
        match &self.kind {
            Kind::Computer(strength) => check_strength(*strength, variant),
            Kind::Command(words) => Process::spawn(words, variant).map(drop),
            Kind::Top | Kind::Random | Kind::Counter => Ok(()),
        }
    }

    pub fn seat(&self, variant: Variant, patience: Duration) -> Result<Player> {
        let computer = |strength| {
            Engine::new(variant, weights(variant))
                .map(|engine| Player::Computer(Box::new(engine), strength))
        };
        Ok(match &self.kind {
            Kind::Computer(strength) => computer(*strength)?,
            Kind::Top => computer(Level::top(variant.family()).into())?,
            Kind::Random => Player::Baseline(baseline::random_move),
            Kind::Counter => Player::Baseline(baseline::counting_move),
            Kind::Command(words) => Player::Process(Process::start(words, variant, patience)?),
        })
    }
}

/// A player that is ready for games of one variant.
pub enum Player {
    Computer(Box<Engine>, Strength),
    Baseline(fn(&Game, u64) -> Option<Move>),
    Process(Process),
}

impl Player {
    pub fn new_game(&mut self) -> Result<()> {
        if let Self::Process(process) = self { process.new_game() } else { Ok(()) }
    }

    /// `limits`, if given, replace the player's own.
    pub fn choose(&mut self, game: &Game, limits: Option<Limits>, seed: u64) -> Result<Move> {
        let choice = match self {
            Self::Computer(engine, strength) => {
                let limits = limits.unwrap_or(strength.limits(game.variant()));
                let clock = Stopwatch::start();
                let search = engine.start_move(game, *strength, limits, seed, 1);
                search.map(|mut search| engine.finish(&mut search, limits, &clock).best)
            }
            Self::Baseline(choose) => choose(game, seed),
            Self::Process(process) => Some(process.choose(game, limits.unwrap_or_default())?),
        };
        choice.context("it had no move")
    }
}
