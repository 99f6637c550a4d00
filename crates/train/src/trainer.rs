//! The state of a run, from one generation to the next.

use std::collections::VecDeque;
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use longhouse_engine::training::{TrainingConfig, parameters_of, weights_file};
use longhouse_rules::Variant;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::adam::Adam;
use crate::calibration::Calibration;
use crate::examples;
use crate::folder::Folder;
use crate::model::{Errors, Model};
use crate::record::Record;
use crate::round::Round;
use crate::study::Course;

/// The number of new positions on which each generation is examined.
const VALIDATION_SIZE: usize = 4096;
/// The same for a teacher and his pupil, who differ by less.
const FINAL_VALIDATION_SIZE: usize = 16 * VALIDATION_SIZE;

/// The effort grows from half to full over this many generations.
const WARM_UP: u64 = 60;

/// All that a run needs in order to go on, apart from its recent games.
#[derive(Serialize, Deserialize)]
struct State {
    seed: u64,
    /// The weights that play all the games, if the network does not play its own.
    teacher: Option<Vec<u8>>,
    generation: u32,
    positions: usize,
    adam: Adam,
    calibration: Calibration,
}

impl State {
    /// The generations whose games are kept. Old ones were labelled by a weaker network, unless
    /// a teacher played them.
    fn window(&self) -> Range<u32> {
        let done = self.generation;
        let kept = if self.teacher.is_some() { done } else { 2 + (4 * done).isqrt() };
        done.saturating_sub(kept)..done
    }
}

pub struct Trainer {
    variant: Variant,
    config: TrainingConfig,
    model: Model,
    folder: Folder,
    state: State,
    /// The games of each generation in the window, oldest first.
    recent: VecDeque<Vec<Record>>,
}

impl Trainer {
    /// Resumes the run in a folder, or starts one.
    pub fn open(
        variant: Variant,
        config: TrainingConfig,
        path: &Path,
        seed: u64,
        teacher: Option<Vec<u8>>,
    ) -> Result<Self> {
        teacher.as_ref().map(|weights| parameters_of(variant, weights)).transpose()?;
        let (model, folder) = (Model::of(variant), Folder::open(path, variant)?);
        let state: State = if folder.has("state") {
            folder.load("state")?
        } else {
            let adam = Adam::new(&model.layout, &mut Pcg32::seed_from_u64(seed));
            State {
                seed,
                teacher: teacher.clone(),
                generation: 0,
                positions: 0,
                adam,
                calibration: Calibration::new(model.shape.heads),
            }
        };
        ensure!(state.seed == seed, "the run in this folder has the seed {}", state.seed);
        ensure!(state.teacher == teacher, "the run in this folder has another teacher, or none");
        ensure!(
            state.adam.parameters.len() == model.layout.move_features.end,
            "the run in this folder is for another network"
        );
        let recent = state
            .window()
            .map(|generation| folder.load(&games_file(generation)))
            .collect::<Result<_>>()?;
        Ok(Self { variant, config, model, folder, state, recent })
    }

    /// The number of generations done.
    pub fn generation(&self) -> u32 {
        self.state.generation
    }

    /// Runs and saves one generation, and says how it went.
    pub fn advance(&mut self) -> Result<String> {
        let (weights, Self { variant, config, model, state, recent, .. }) =
            (self.weights(), &mut *self);
        let round = Round {
            variant: *variant,
            config,
            recent,
            seed: state.seed,
            generation: state.generation,
        };
        let (studied, played) = match &state.teacher {
            Some(teacher) => (None, round.play(teacher, config.effort)),
            None => rayon::join(
                || Some(round.fit(model, &mut state.adam)),
                || round.play(&weights, warmed_up(config.effort, round.generation)),
            ),
        };

        let games = played.len() as f32;
        let points = played.iter().map(|game| game.points).sum::<f32>() / games;
        let stalls = played.iter().filter(|game| game.has_stalled).count();
        let forts = played.iter().filter(|game| game.is_fort).count();
        self.state.calibration.add_generation(played.iter().flat_map(|game| &game.forecasts));
        let records: Vec<Record> = played.into_iter().map(|game| game.record).collect();
        let positions: usize = records.iter().map(Record::positions).sum();
        let errors = studied.map_or_else(String::new, |old| {
            format!("; old games {old}; new games {}", self.validate(&records, VALIDATION_SIZE))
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

    /// If there is a teacher, makes the weights by going on from his and studying all his games
    /// but the last generation's. Says how both do on those.
    pub fn study_teacher(&mut self, course: Course) -> Result<Option<String>> {
        let Some(teacher) = &self.state.teacher else { return Ok(None) };
        let mut parameters = parameters_of(self.variant, teacher)?;
        parameters.truncate(self.model.layout.move_features.end);
        self.state.adam = Adam::starting_from(parameters.into_iter().map(f32::from).collect());
        ensure!(self.recent.len() > 1, "a teacher has to play two generations at least");
        let unseen = self.recent.pop_back().unwrap_or_default();
        let teacher = self.validate(&unseen, FINAL_VALIDATION_SIZE);

        let Self { variant, config, model, state, recent, .. } = self;
        let round = Round {
            variant: *variant,
            config,
            recent,
            seed: state.seed,
            generation: state.generation,
        };
        let studied = round.fit_all(model, &mut state.adam, course);
        self.folder.write("bin", &self.weights())?;
        let pupil = self.validate(&unseen, FINAL_VALIDATION_SIZE);
        Ok(Some(format!("old games {studied}; new games {pupil}; the teacher on those {teacher}")))
    }

    /// The errors on games that the network has not studied.
    fn validate(&self, records: &[Record], size: usize) -> Errors {
        let (mut random, mut errors) = (Pcg32::seed_from_u64(self.state.seed), Errors::default());
        let examples = examples::draw(self.variant, &Vec::from_iter(records), size, &mut random);
        self.model.gradient(&self.state.adam.average, &examples, &mut errors);
        errors
    }

    fn save(&mut self, records: Vec<Record>) -> Result<()> {
        let before = self.state.window();
        self.folder.save(&games_file(before.end), &records)?;
        self.recent.push_back(records);
        self.state.generation += 1;
        if self.state.teacher.is_none() {
            self.folder.write("bin", &self.weights())?;
        }
        self.folder.save("state", &self.state)?;
        for dropped in before.start..self.state.window().start {
            self.recent.pop_front();
            self.folder.remove(&games_file(dropped))?;
        }
        Ok(())
    }

    fn weights(&self) -> Vec<u8> {
        let parameters = self.state.adam.export().chain(self.state.calibration.export());
        weights_file(self.variant, parameters)
    }
}

fn warmed_up(effort: u64, generation: u32) -> u64 {
    effort * (WARM_UP + u64::from(generation).min(WARM_UP)) / (2 * WARM_UP)
}

fn games_file(generation: u32) -> String {
    format!("games-{generation}")
}

#[cfg(test)]
mod tests {
    use longhouse_engine::weights;

    use super::*;

    const VARIANT: Variant = Variant::Brandubh;

    /// The weights after three generations of toy games, with a restart of the trainer at each stop.
    fn weights_after(stops: &[u32], threads: usize, seed: u64) -> Vec<u8> {
        let config = TrainingConfig { games: 4, effort: 2, ..TrainingConfig::of(VARIANT) };
        let folder = tempfile::tempdir().unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for &stop in stops {
            let mut trainer = Trainer::open(VARIANT, config, folder.path(), seed, None).unwrap();
            while trainer.generation() < stop {
                pool.install(|| trainer.advance()).unwrap();
            }
        }
        assert!(Trainer::open(VARIANT, config, folder.path(), seed + 1, None).is_err());
        std::fs::read(folder.path().join("brandubh.bin")).unwrap()
    }

    #[test]
    fn a_pupil_begins_as_his_teacher_and_a_run_keeps_to_one() {
        let config = TrainingConfig { games: 4, effort: 2, ..TrainingConfig::of(VARIANT) };
        let (folder, teacher) = (tempfile::tempdir().unwrap(), weights(VARIANT));
        let open = |teacher: Option<&[u8]>| {
            Trainer::open(VARIANT, config, folder.path(), 1, teacher.map(<[u8]>::to_vec))
        };
        let mut trainer = open(Some(teacher)).unwrap();
        (0..2).for_each(|_| drop(trainer.advance().unwrap()));
        open(Some(teacher)).unwrap().study_teacher(Course { epochs: 1, decay: 0.5 }).unwrap();
        let pupil = std::fs::read(folder.path().join("brandubh.bin")).unwrap();
        let [old, new] = [teacher, &pupil].map(|file| {
            let heads = Model::of(VARIANT).layout.head_weights;
            parameters_of(VARIANT, file).unwrap()[heads].to_vec()
        });
        assert!(pupil != teacher);
        let drift: u32 = old.iter().zip(&new).map(|(old, &new)| u32::from(old.abs_diff(new))).sum();
        let size: u32 = old.iter().map(|old| u32::from(old.unsigned_abs())).sum();
        assert!(4 * drift < size, "{drift} and {size}");
        assert!(open(None).is_err());
        assert!(open(Some(weights(Variant::Flip8))).is_err());
    }

    #[test]
    fn the_seed_alone_decides_the_weights() {
        let weights = weights_after(&[3], 1, 1);
        assert!(weights == weights_after(&[1, 2, 3], 2, 1));
        assert!(weights != weights_after(&[3], 1, 2));
    }
}
