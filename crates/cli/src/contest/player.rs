//! The kinds of player that a match can have.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result};
use longhouse_engine::{Engine, Level, Limits, weights};
use longhouse_rules::{Game, Move, Variant};

use super::baseline;
use super::process::Process;
use crate::stopwatch::Stopwatch;
use crate::uci::check_level;

/// A player as the command line names it.
#[derive(Clone)]
pub struct Entrant {
    name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Level(Level),
    Top,
    Random,
    Counter,
    Command(Vec<String>),
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let kind = match (text.parse(), text.to_lowercase().as_str()) {
            (Ok(level), _) => Kind::Level(level),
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

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Entrant {
    /// Makes sure that it can play this game at all.
    pub fn check(&self, variant: Variant) -> Result<()> {
        match &self.kind {
            Kind::Level(level) => check_level(*level, variant),
            Kind::Command(words) => Process::spawn(words, variant).map(drop),
            Kind::Top | Kind::Random | Kind::Counter => Ok(()),
        }
    }

    pub fn seat(&self, variant: Variant, patience: Duration) -> Result<Player> {
        let level = |level| {
            Engine::new(variant, weights(variant))
                .map(|engine| Player::Level(Box::new(engine), level))
        };
        Ok(match &self.kind {
            Kind::Level(chosen) => level(*chosen)?,
            Kind::Top => level(Level::top(variant.family()))?,
            Kind::Random => Player::Baseline(baseline::random_move),
            Kind::Counter => Player::Baseline(baseline::counting_move),
            Kind::Command(words) => {
                Player::Process(Process::spawn(words, variant)?.greet(patience)?)
            }
        })
    }
}

/// A player that is ready for games of one variant.
pub enum Player {
    Level(Box<Engine>, Level),
    Baseline(fn(&Game, u64) -> Option<Move>),
    Process(Process),
}

impl Player {
    /// `limits`, if given, replace the player's own.
    pub fn choose(&mut self, game: &Game, limits: Option<Limits>, seed: u64) -> Result<Move> {
        let choice = match self {
            Self::Level(engine, level) => {
                let limits = limits.unwrap_or(level.limits());
                engine
                    .choose_within(game, *level, limits, seed, &Stopwatch::start())
                    .map(|analysis| analysis.best)
            }
            Self::Baseline(choose) => choose(game, seed),
            Self::Process(process) => Some(process.choose(game, limits.unwrap_or_default())?),
        };
        choice.context("it had no move")
    }
}
