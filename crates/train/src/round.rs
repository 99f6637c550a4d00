//! The two jobs of one generation, which run side by side: playing new games and studying old ones.

use std::collections::VecDeque;

use longhouse_engine::Engine;
use longhouse_rules::{Position, Symmetry};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use crate::adam::Adam;
use crate::examples::{self, Example};
use crate::model::{Errors, Model};
use crate::odds::sigmoid;
use crate::recipe::Recipe;
use crate::record::Record;
use crate::self_play::{self, Played};

const BATCH: usize = 1024;
/// Examples are drawn and shuffled this many at a time.
const DRAW: usize = 32 * BATCH;
/// How often a position is studied, on average, before it is dropped.
const EPOCHS: usize = 16;
/// Steps shrink to half their size over this many generations, and then ever more slowly.
const SETTLING: f32 = 40.0;
/// Until this generation the targets are the rule of thumb, since the games are mere noise.
const FIRST_REAL_LABELS: u32 = 2;

/// A position is still open if neither side's chances are worse than this.
const OPEN_CHANCE: f32 = 0.35;
/// How many positions are looked at to find an open one.
const RESTART_TRIES: usize = 200;

/// The random stream for studying. Those below it belong to the games of the same number.
const FITTING_STREAM: u32 = u32::MAX;

pub struct Round<'a> {
    pub recipe: &'a Recipe,
    /// The games of the latest generations, oldest first.
    pub recent: &'a VecDeque<Vec<Record>>,
    pub seed: u64,
    pub generation: u32,
}

impl Round<'_> {
    pub fn play(&self, weights: &[u8]) -> Vec<Played> {
        let engine =
            || Engine::new(self.recipe.variant, weights).expect("the weights are well formed");
        let play = |engine: &mut Engine, game: u32| {
            let mut random = self.stream(game);
            let start =
                self.open_position(&mut random).unwrap_or(Position::start(self.recipe.variant));
            self_play::play(
                engine,
                self.recipe,
                start,
                self.recipe.effort_in(self.generation),
                &mut random,
            )
        };
        (0..self.recipe.games).into_par_iter().with_max_len(3).map_init(engine, play).collect()
    }

    /// Learns from the recent games, for as long as the newest of them pay for.
    pub fn fit(&self, model: &Model, adam: &mut Adam) -> Errors {
        let records: Vec<&Record> = self.recent.iter().flatten().collect();
        let positions: usize =
            self.recent.back().into_iter().flatten().map(Record::positions).sum();
        let pace = 1.0 / (1.0 + 3.0 * self.generation as f32 / SETTLING).sqrt();
        let (mut random, mut errors) = (self.stream(FITTING_STREAM), Errors::default());
        for _ in 0..(EPOCHS * positions).div_ceil(DRAW) {
            let mut examples = examples::draw(self.recipe.variant, &records, DRAW, &mut random);
            if self.generation < FIRST_REAL_LABELS {
                for Example { features, target, .. } in &mut examples {
                    *target = sigmoid(features.material);
                }
            }
            for batch in examples.chunks(BATCH) {
                let gradient = model.gradient(&adam.parameters, batch, &mut errors);
                adam.step(&model.layout, &gradient, pace);
            }
        }
        errors
    }

    /// For some games, a position from a recent game that could have gone either way.
    ///
    /// A young network loses nine tafl games in ten as the attackers. It would take long to learn
    /// how to close a ring if it only ever began at the beginning.
    fn open_position(&self, random: &mut Pcg32) -> Option<Position> {
        let records = self.recent.back().filter(|_| random.random_bool(self.recipe.restarts))?;
        (0..RESTART_TRIES).find_map(|_| {
            let record = records.choose(random)?;
            let ply = random.random_range(0..self.recipe.max_plies as u32) as usize;
            let chance = record.plies.get(ply)?.label?.target();
            let mut positions = (chance.min(1.0 - chance) >= OPEN_CHANCE)
                .then(|| record.replay(self.recipe.variant, Symmetry::all()[0]))?;
            positions.nth(ply).map(|(position, _)| position)
        })
    }

    /// A generator for one job of this generation.
    fn stream(&self, job: u32) -> Pcg32 {
        let salt = Pcg32::seed_from_u64(self.seed).next_u64();
        Pcg32::seed_from_u64(salt ^ (u64::from(self.generation) << 32 | u64::from(job)))
    }
}
