//! One long study of games that someone else has played.

use std::time::Instant;

use anyhow::{Result, ensure};
use longhouse_rules::Variant;
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::adam::Pace;
use crate::examples;
use crate::model::Model;
use crate::pupil::Pupil;
use crate::record::Record;
use crate::study::Study;

const BATCH: usize = 8192;
/// One game in this many is not studied, but kept for the examination.
const HELD_OUT: usize = 50;
const EXAMINATION_SIZE: usize = 1 << 17;

/// How labelled games, or a teacher's, are studied.
#[derive(Clone, Copy, clap::Args)]
pub struct Course {
    /// How often each of a teacher's positions, or of the labelled ones, is studied
    #[arg(long, default_value_t = 8.0)]
    pub epochs: f32,
    /// How hard that study pulls the weights towards 0, which keeps the file small
    #[arg(long, default_value_t = 0.5)]
    pub decay: f32,
    /// The size of its first steps. Less than 1 keeps more of what the network knew.
    #[arg(long, default_value_t = 1.0)]
    pub step: f32,
}

impl Course {
    /// Has the pupil study the games, and says how it does before and after on some that it has not seen.
    pub fn run(
        self,
        variant: Variant,
        records: &[Record],
        pupil: &mut Pupil,
        seed: u64,
    ) -> Result<String> {
        let (mut model, mut random) = (Model::of(variant), Pcg32::seed_from_u64(seed));
        let unseen: Vec<&Record> = records.iter().step_by(HELD_OUT).collect();
        let records: Vec<&Record> =
            records.chunks(HELD_OUT).flat_map(|games| &games[1..]).collect();
        let positions: usize = records.iter().map(|record| record.positions()).sum();
        ensure!(positions > 0, "there are too few labelled games to study");
        let questions = examples::draw(&unseen, EXAMINATION_SIZE.min(positions), &mut random);
        let before = model.examine(&pupil.adam.parameters, &questions);

        let study = Study {
            records,
            examples: (self.epochs * positions as f32) as usize,
            batch: BATCH.min(positions),
            pace: Pace { step: self.step, decay: self.decay },
            counts_pieces: false,
        };
        let start = Instant::now();
        let old = study.run(&mut model, &mut pupil.adam, &mut random, |tenths, errors| {
            eprintln!("{variant} {tenths}0%: {errors}, {:.0?}", start.elapsed());
        });
        let after = model.examine(&pupil.adam.parameters, &questions);
        Ok(format!(
            "{positions} positions; old games {old}; new games {after}; before, on those {before}"
        ))
    }
}
