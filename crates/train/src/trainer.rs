//! The state of a run of self-play, from one generation to the next.

use std::collections::VecDeque;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use longhouse_engine::training::{TrainingConfig, parameters_of};
use longhouse_rules::Variant;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::examples;
use crate::folder::Folder;
use crate::model::{Errors, Model};
use crate::pupil::Pupil;
use crate::record::{self, Record};
use crate::round::Round;

/// The number of new positions on which each generation is examined.
const EXAMINATION_SIZE: usize = 8192;

/// What a run began with, and has to keep to.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub seed: u64,
    /// The first weights, unless they are random.
    pub start: Option<Vec<u8>>,
    /// Whether those play all the games, while the network waits.
    pub is_taught: bool,
}

/// All that a run needs in order to go on, apart from its recent games.
#[derive(Serialize, Deserialize)]
struct State {
    origin: Origin,
    generation: u32,
    positions: usize,
    pupil: Pupil,
}

impl State {
    /// The generations whose games are studied. Older ones were labelled by a weaker network.
    fn window(&self) -> Range<u32> {
        self.generation.saturating_sub(4 + self.generation / 3)..self.generation
    }
}

pub struct Trainer<'a> {
    variant: Variant,
    config: TrainingConfig,
    model: Model,
    folder: &'a Folder,
    state: State,
    /// The games of each generation in the window, oldest first.
    recent: VecDeque<Vec<Record>>,
}

impl<'a> Trainer<'a> {
    /// Resumes the run in a folder, or starts one.
    pub fn open(
        variant: Variant,
        config: TrainingConfig,
        folder: &'a Folder,
        origin: Origin,
    ) -> Result<Self> {
        let model = Model::of(variant);
        let state = if folder.has("state") {
            let state: State = folder.load("state")?;
            let seed = state.origin.seed;
            ensure!(seed == origin.seed, "the run in this folder has the seed {seed}");
            ensure!(state.origin == origin, "the run in this folder has another start or teacher");
            parameters_of(variant, &state.pupil.weights(variant))
                .map_err(|_| anyhow::anyhow!("the run in this folder is for another network"))?;
            state
        } else {
            let pupil = Pupil::new(variant, origin.start.as_deref(), origin.seed)?;
            State { origin, generation: 0, positions: 0, pupil }
        };
        let read = |generation| record::read(variant, &folder.path(&games_file(generation)));
        let recent = state.window().map(read).collect::<Result<_>>()?;
        Ok(Self { variant, config, model, folder, state, recent })
    }

    /// The number of generations done.
    pub fn generation(&self) -> u32 {
        self.state.generation
    }

    /// Runs and saves one generation, and says how it went.
    pub fn advance(&mut self) -> Result<String> {
        let Self { variant, config, model, state, recent, .. } = self;
        let State { origin, generation, pupil, .. } = state;
        let round = Round {
            variant: *variant,
            config,
            recent,
            seed: origin.seed,
            generation: *generation,
            had_a_start: pupil.had_a_start,
        };
        let weights = pupil.weights(*variant);
        let (studied, played) = rayon::join(
            || (!origin.is_taught).then(|| round.fit(model, &mut pupil.adam)),
            || round.play(&weights),
        );

        let games = played.len() as f32;
        let points = played.iter().map(|game| game.points).sum::<f32>() / games;
        let stalls = played.iter().filter(|game| game.has_stalled).count();
        let forts = played.iter().filter(|game| game.is_fort).count();
        pupil.calibration.add_generation(played.iter().flat_map(|game| &game.forecasts));
        let records: Vec<Record> = played.into_iter().map(|game| game.record).collect();
        let positions: usize = records.iter().map(Record::positions).sum();
        let errors = studied.map_or_else(String::new, |old| {
            format!("; old games {old}; new games {}", self.examine(&records))
        });
        self.state.positions += positions;
        self.save(records)?;
        Ok(format!(
            "{} positions in all; {:.0} plies a game, first side {:.0}%, {stalls} stalled, {forts} forts{errors}",
            self.state.positions,
            positions as f32 / games,
            100.0 * points,
        ))
    }

    /// The network, and the files of all the games so far.
    pub fn into_pupil_and_games(self) -> (Pupil, Vec<PathBuf>) {
        let files = (0..self.generation())
            .map(|generation| self.folder.path(&games_file(generation)))
            .collect();
        (self.state.pupil, files)
    }

    /// The errors on games that the network has not studied.
    fn examine(&mut self, records: &[Record]) -> Errors {
        let mut random = Pcg32::seed_from_u64(self.state.origin.seed);
        let examples = examples::draw(&Vec::from_iter(records), EXAMINATION_SIZE, &mut random);
        self.model.examine(&self.state.pupil.adam.parameters, &examples)
    }

    fn save(&mut self, records: Vec<Record>) -> Result<()> {
        let lines: String = records.iter().map(|record| record.to_string() + "\n").collect();
        self.folder.write(&games_file(self.state.generation), lines.as_bytes())?;
        self.recent.push_back(records);
        self.state.generation += 1;
        self.recent.drain(..self.recent.len() - self.state.window().len());
        if !self.state.origin.is_taught {
            self.folder.write("bin", &self.state.pupil.weights(self.variant))?;
        }
        self.folder.save("state", &self.state)
    }
}

fn games_file(generation: u32) -> String {
    format!("games-{generation:04}")
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use longhouse_engine::weights;

    use super::*;
    use crate::course::Course;

    const VARIANT: Variant = Variant::Brandubh;

    fn toy_games() -> TrainingConfig {
        TrainingConfig { games: 4, nodes: 50, ..TrainingConfig::of(VARIANT) }
    }

    fn from_nothing(seed: u64) -> Origin {
        Origin { seed, start: None, is_taught: false }
    }

    /// The weights after three generations, with a restart of the trainer at each stop.
    fn weights_after(stops: &[u32], threads: usize, seed: u64) -> Vec<u8> {
        let place = tempfile::tempdir().unwrap();
        let folder = Folder::open(place.path(), VARIANT).unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for &stop in stops {
            let mut trainer =
                Trainer::open(VARIANT, toy_games(), &folder, from_nothing(seed)).unwrap();
            while trainer.generation() < stop {
                pool.install(|| trainer.advance()).unwrap();
            }
        }
        assert!(Trainer::open(VARIANT, toy_games(), &folder, from_nothing(seed + 1)).is_err());
        std::fs::read(folder.path("bin")).unwrap()
    }

    #[test]
    fn the_seed_alone_decides_the_weights() {
        let weights = weights_after(&[3], 1, 1);
        assert!(weights == weights_after(&[1, 2, 3], 2, 1));
        assert!(weights != weights_after(&[3], 1, 2));
    }

    #[test]
    fn a_pupil_is_his_teacher_until_he_studies_the_games_and_a_run_keeps_to_one_teacher() {
        let place = tempfile::tempdir().unwrap();
        let folder = Folder::open(place.path(), VARIANT).unwrap();
        let origin = Origin { seed: 1, start: Some(weights(VARIANT).to_vec()), is_taught: true };
        let mut trainer = Trainer::open(VARIANT, toy_games(), &folder, origin).unwrap();
        (0..2).for_each(|_| drop(trainer.advance().unwrap()));
        assert!(Trainer::open(VARIANT, toy_games(), &folder, from_nothing(1)).is_err());

        let (mut pupil, files) = trainer.into_pupil_and_games();
        let teacher = Pupil::new(VARIANT, Some(weights(VARIANT)), 1).unwrap();
        assert!(pupil.adam.parameters == teacher.adam.parameters);
        let read = |file: &Path| record::read(VARIANT, file).unwrap();
        let records: Vec<_> = files.iter().flat_map(|file| read(file)).collect();
        assert_eq!(records.len(), 8);
        Course { epochs: 1.0, decay: 0.5, step: 1.0 }
            .run(VARIANT, &records, &mut pupil, 1)
            .unwrap();
        assert!(pupil.adam.parameters != teacher.adam.parameters);
    }
}
