//! The two jobs of one generation, which run side by side: playing new games and studying old ones.

use std::collections::VecDeque;

use longhouse_engine::Engine;
use longhouse_engine::training::{TrainingConfig, half_built_fort};
use longhouse_rules::{Position, Symmetry, Variant};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use crate::adam::{Adam, Pace};
use crate::model::{Errors, Model};
use crate::record::Record;
use crate::self_play::{self, Played};
use crate::study::{Course, Study};

/// How often a position is studied, on average, before it is dropped.
const EPOCHS: usize = 16;
/// Steps shrink to half their size over this many generations, and then ever more slowly.
const SETTLING: f32 = 40.0;
/// The first steps on a teacher's games, as a share of the full size.
const FIRST_TAUGHT_STEP: f32 = 0.5;
/// Until this generation the targets are a count of pieces, since the games are mere noise.
const FIRST_REAL_LABELS: u32 = 2;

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
}

impl Round<'_> {
    pub fn play(&self, weights: &[u8], effort: u64) -> Vec<Played> {
        let engine = || Engine::new(self.variant, weights).expect("the weights are well formed");
        let play = |engine: &mut Engine, game: u32| {
            let mut random = self.stream(game);
            let start = self.start(&mut random);
            self_play::play(engine, self.config, start, effort, &mut random)
        };
        (0..self.config.games).into_par_iter().with_max_len(3).map_init(engine, play).collect()
    }

    /// Learns from the recent games: `EPOCHS` examples for each position of the newest generation.
    pub fn fit(&self, model: &Model, adam: &mut Adam) -> Errors {
        let positions: usize =
            self.recent.back().into_iter().flatten().map(Record::positions).sum();
        let step = 1.0 / (1.0 + 3.0 * self.generation as f32 / SETTLING).sqrt();
        let study =
            Study { counts_pieces: self.generation < FIRST_REAL_LABELS, ..self.study(model) };
        let pace = |_| Pace { step, decay: 1.0 };
        study.run(EPOCHS * positions, adam, &mut self.stream(FITTING_STREAM), pace)
    }

    /// Learns from all the games at once, in steps that shrink to nothing.
    pub fn fit_all(&self, model: &Model, adam: &mut Adam, course: Course) -> Errors {
        let study = self.study(model);
        let positions: usize = study.records.iter().map(|record| record.positions()).sum();
        let pace = |done: f32| Pace { step: FIRST_TAUGHT_STEP * (1.0 - done), decay: course.decay };
        study.run(course.epochs * positions, adam, &mut self.stream(FITTING_STREAM), pace)
    }

    fn study<'a>(&'a self, model: &'a Model) -> Study<'a> {
        let records = self.recent.iter().flatten().collect();
        Study { variant: self.variant, model, records, counts_pieces: false }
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
            let mut positions = (chance.min(1.0 - chance) >= OPEN_CHANCE)
                .then(|| record.replay(self.variant, Symmetry::all()[0]))?;
            positions.nth(ply).map(|(position, _)| position)
        })
    }

    /// A generator for one job of this generation.
    fn stream(&self, job: u32) -> Pcg32 {
        let salt = Pcg32::seed_from_u64(self.seed).next_u64();
        Pcg32::seed_from_u64(salt ^ (u64::from(self.generation) << 32 | u64::from(job)))
    }
}
