//! Fitting the network to recorded games.

use longhouse_rules::Variant;
use rand_pcg::Pcg32;

use crate::adam::{Adam, Pace};
use crate::examples::{self, Example};
use crate::model::{Errors, Model};
use crate::odds::sigmoid;
use crate::record::Record;

const BATCH: usize = 1024;
/// Examples are drawn and shuffled this many at a time.
const DRAW: usize = 32 * BATCH;

/// How a teacher's games are studied.
#[derive(Clone, Copy, clap::Args)]
pub struct Course {
    /// How often each of a teacher's positions is studied
    #[arg(long, default_value_t = 8)]
    pub epochs: usize,
    /// How hard that study pulls the weights towards 0, which keeps the file small
    #[arg(long, default_value_t = 0.5)]
    pub decay: f32,
}

pub struct Study<'a> {
    pub variant: Variant,
    pub model: &'a Model,
    pub records: Vec<&'a Record>,
    /// Whether to learn a count of pieces in place of the games' targets.
    pub counts_pieces: bool,
}

impl Study<'_> {
    /// Learns from this many examples. `pace` is told which share of them is done.
    pub fn run(
        &self,
        examples: usize,
        adam: &mut Adam,
        random: &mut Pcg32,
        mut pace: impl FnMut(f32) -> Pace,
    ) -> Errors {
        let (draws, mut errors) = (examples.div_ceil(DRAW), Errors::default());
        for draw in 0..draws {
            let mut examples = examples::draw(self.variant, &self.records, DRAW, random);
            if self.counts_pieces {
                for Example { features, target, .. } in &mut examples {
                    *target = sigmoid(features.material);
                }
            }
            let pace = pace(draw as f32 / draws as f32);
            for batch in examples.chunks(BATCH) {
                let gradient = self.model.gradient(&adam.parameters, batch, &mut errors);
                adam.step(&self.model.layout, &gradient, pace);
            }
        }
        errors
    }
}
