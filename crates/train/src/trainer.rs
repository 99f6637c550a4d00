//! The state of a run, from one generation to the next.

use std::collections::VecDeque;
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use longhouse_engine::training::weights_file;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::adam::Adam;
use crate::calibration::Calibration;
use crate::examples;
use crate::folder::Folder;
use crate::model::{Errors, Model};
use crate::recipe::Recipe;
use crate::record::Record;
use crate::round::Round;

/// The number of new positions on which each generation is examined.
const VALIDATION_SIZE: usize = 4096;

/// All that a run needs in order to go on, apart from its recent games.
#[derive(Serialize, Deserialize)]
struct State {
    seed: u64,
    generation: u32,
    positions: usize,
    adam: Adam,
    calibration: Calibration,
}

pub struct Trainer {
    recipe: Recipe,
    model: Model,
    folder: Folder,
    state: State,
    /// The games of each generation in the window, oldest first.
    recent: VecDeque<Vec<Record>>,
}

impl Trainer {
    /// Resumes the run in a folder, or starts one.
    pub fn open(recipe: Recipe, path: &Path, seed: u64) -> Result<Self> {
        let (model, folder) = (Model::of(recipe.variant), Folder::open(path, recipe.variant)?);
        let state: State = if folder.has("state") {
            folder.load("state")?
        } else {
            let adam = Adam::new(&model.layout, &mut Pcg32::seed_from_u64(seed));
            State {
                seed,
                generation: 0,
                positions: 0,
                adam,
                calibration: Calibration::new(model.shape.heads),
            }
        };
        ensure!(state.seed == seed, "the run in this folder has the seed {}", state.seed);
        ensure!(
            state.adam.parameters.len() == model.layout.move_features.end,
            "the run in this folder is for another network"
        );
        let recent = window(state.generation)
            .map(|generation| folder.load(&games_file(generation)))
            .collect::<Result<_>>()?;
        Ok(Self { recipe, model, folder, state, recent })
    }

    /// The number of generations done.
    pub fn generation(&self) -> u32 {
        self.state.generation
    }

    /// Runs and saves one generation, and says how it went.
    pub fn advance(&mut self) -> Result<String> {
        let (weights, Self { recipe, model, state, recent, .. }) = (self.weights(), &mut *self);
        let round = Round { recipe, recent, seed: state.seed, generation: state.generation };
        let (errors, played) =
            rayon::join(|| round.fit(model, &mut state.adam), || round.play(&weights));

        let games = played.len() as f32;
        let points = played.iter().map(|game| game.points).sum::<f32>() / games;
        let stalls = played.iter().filter(|game| game.has_stalled).count();
        self.state.calibration.add_generation(played.iter().flat_map(|game| &game.forecasts));
        let records: Vec<Record> = played.into_iter().map(|game| game.record).collect();
        let (positions, unseen) =
            (records.iter().map(Record::positions).sum::<usize>(), self.validate(&records));
        self.state.positions += positions;
        self.save(records)?;
        Ok(format!(
            "{} positions in all; {:.0} plies a game, first side {:.0}%, {stalls} stalled; old games {errors}; new games {unseen}",
            self.state.positions,
            positions as f32 / games,
            100.0 * points,
        ))
    }

    /// The errors on games that the network has not studied.
    fn validate(&self, records: &[Record]) -> Errors {
        let (mut random, mut errors) = (Pcg32::seed_from_u64(self.state.seed), Errors::default());
        let examples = examples::draw(
            self.recipe.variant,
            &Vec::from_iter(records),
            VALIDATION_SIZE,
            &mut random,
        );
        self.model.gradient(&self.state.adam.average, &examples, &mut errors);
        errors
    }

    fn save(&mut self, records: Vec<Record>) -> Result<()> {
        let before = window(self.state.generation);
        self.folder.save(&games_file(before.end), &records)?;
        self.recent.push_back(records);
        self.state.generation += 1;
        self.folder.write("bin", &self.weights())?;
        self.folder.save("state", &self.state)?;
        for dropped in before.start..window(self.state.generation).start {
            self.recent.pop_front();
            self.folder.remove(&games_file(dropped))?;
        }
        Ok(())
    }

    fn weights(&self) -> Vec<u8> {
        let parameters = self.state.adam.export().chain(self.state.calibration.export());
        weights_file(self.recipe.variant, parameters)
    }
}

/// The generations whose games are studied once `done` are done. More would teach more positions,
/// but by older opinions.
fn window(done: u32) -> Range<u32> {
    done.saturating_sub(2 + (4 * done).isqrt())..done
}

fn games_file(generation: u32) -> String {
    format!("games-{generation}")
}

#[cfg(test)]
mod tests {
    use longhouse_rules::Variant;

    use super::*;

    /// The weights after three generations of toy games, with a restart of the trainer at each stop.
    fn weights_after(stops: &[u32], threads: usize, seed: u64) -> Vec<u8> {
        let recipe = Recipe { games: 4, effort: 2, ..Recipe::of(Variant::Brandubh) };
        let folder = tempfile::tempdir().unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for &stop in stops {
            let mut trainer = Trainer::open(recipe, folder.path(), seed).unwrap();
            while trainer.generation() < stop {
                pool.install(|| trainer.advance()).unwrap();
            }
        }
        assert!(Trainer::open(recipe, folder.path(), seed + 1).is_err());
        std::fs::read(folder.path().join("brandubh.bin")).unwrap()
    }

    #[test]
    fn the_seed_alone_decides_the_weights() {
        let weights = weights_after(&[3], 1, 1);
        assert!(weights == weights_after(&[1, 2, 3], 2, 1));
        assert!(weights != weights_after(&[3], 1, 2));
    }
}
