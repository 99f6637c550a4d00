//! The two jobs of one generation, which run side by side: playing new games and studying old ones.

use std::collections::VecDeque;

use longhouse_engine::Engine;
use longhouse_engine::training::{TrainingConfig, half_built_fort};
use longhouse_rules::{Position, Variant};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use crate::adam::{Adam, Pace};
use crate::model::{Errors, Model};
use crate::record::Record;
use crate::self_play::{self, Played};
use crate::study::Study;

/// How often a position is studied, on average, before it is dropped.
const EPOCHS: usize = 6;
const BATCH: usize = 4096;
/// A generation's first step shrinks to half its size over this many, and then ever more slowly.
const SETTLING: f32 = 40.0;
/// A network that had a start takes the steps of one that has played this many generations.
const HEAD_START: u32 = 100;
const DECAY: f32 = 0.5;
/// Until this generation the targets are a count of pieces, since the games are mere noise.
const FIRST_REAL_LABELS: u32 = 2;

/// Setting up an engine takes as long as a short game.
const GAMES_AN_ENGINE: usize = 8;

/// A position is still open if neither side's chances are worse than this.
const OPEN_CHANCE: f32 = 0.35;
/// How many positions are looked at to find an open one.
const RESTART_TRIES: usize = 200;

/// The random stream for studying. Those below it belong to the games of the same number.
const FITTING_STREAM: u32 = u32::MAX;

pub struct Round<'a> {
    pub variant: Variant,
    pub config: &'a TrainingConfig,
    /// The games of the latest generations, oldest first.
    pub recent: &'a VecDeque<Vec<Record>>,
    pub seed: u64,
    pub generation: u32,
    /// Whether the network began with weights that knew something.
    pub had_a_start: bool,
}

impl Round<'_> {
    pub fn play(&self, weights: &[u8]) -> Vec<Played> {
        let engine = || Engine::new(self.variant, weights).expect("the weights are well formed");
        let play = |engine: &mut Engine, game: u32| {
            let mut random = self.stream(game);
            let start = self.start(&mut random);
            self_play::play(engine, self.config, start, &mut random)
        };
        (0..self.config.games)
            .into_par_iter()
            .with_min_len(GAMES_AN_ENGINE)
            .map_init(engine, play)
            .collect()
    }

    /// Learns from the recent games: `EPOCHS` examples for each position of the newest generation.
    pub fn fit(&self, model: &mut Model, adam: &mut Adam) -> Errors {
        let positions: usize =
            self.recent.back().into_iter().flatten().map(Record::positions).sum();
        let age = self.generation + if self.had_a_start { HEAD_START } else { 0 };
        let study = Study {
            records: self.recent.iter().flatten().collect(),
            examples: EPOCHS * positions,
            batch: BATCH.min(positions).max(1),
            pace: Pace { step: 1.0 / (1.0 + 3.0 * age as f32 / SETTLING).sqrt(), decay: DECAY },
            counts_pieces: age < FIRST_REAL_LABELS,
        };
        study.run(model, adam, &mut self.stream(FITTING_STREAM), |_, _| ())
    }

    fn start(&self, random: &mut Pcg32) -> Position {
        let Some(open) = self.open_position(random) else {
            return Position::start(self.variant);
        };
        let with_fort = random.random_bool(self.config.forts);
        with_fort.then(|| half_built_fort(&open, random)).flatten().unwrap_or(open)
    }

    /// For some games, a position from a recent game that could have gone either way.
    ///
    /// A young network loses nine tafl games in ten as the attackers. It would take long to learn
    /// how to close a ring if it only ever began at the beginning.
    fn open_position(&self, random: &mut Pcg32) -> Option<Position> {
        let records = self.recent.back().filter(|_| random.random_bool(self.config.restarts))?;
        (0..RESTART_TRIES).find_map(|_| {
            let record = records.choose(random)?;
            let ply = random.random_range(0..self.config.max_plies as u32) as usize;
            let chance = record.plies.get(ply)?.label?.target();
            (chance.min(1.0 - chance) >= OPEN_CHANCE).then(|| record.position(ply))
        })
    }

    /// A generator for one job of this generation.
    fn stream(&self, job: u32) -> Pcg32 {
        let salt = Pcg32::seed_from_u64(self.seed).next_u64();
        Pcg32::seed_from_u64(salt ^ (u64::from(self.generation) << 32 | u64::from(job)))
    }
}
