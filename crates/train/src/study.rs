//! Fitting the network to recorded games.

use rand_pcg::Pcg32;

use crate::adam::{Adam, Pace};
use crate::examples::{self, Example};
use crate::model::{Errors, Model};
use crate::odds::sigmoid;
use crate::record::Record;

/// Examples are drawn and shuffled this many batches at a time.
const BATCHES_A_DRAW: usize = 4;
/// From this share of a study on, the network is fitted as it will be stored: in whole numbers.
const ROUNDING_FROM: f32 = 0.8;

/// One pass of learning, in steps that shrink to nothing.
pub struct Study<'a> {
    pub records: Vec<&'a Record>,
    pub examples: usize,
    /// The examples in each step.
    pub batch: usize,
    /// That of the first step.
    pub pace: Pace,
    /// Whether to learn a count of pieces in place of the games' targets.
    pub counts_pieces: bool,
}

impl Study<'_> {
    /// Returns the errors in its last tenth. `on_tenth` hears of each, with its number.
    pub fn run(
        &self,
        model: &mut Model,
        adam: &mut Adam,
        random: &mut Pcg32,
        mut on_tenth: impl FnMut(usize, Errors),
    ) -> Errors {
        let draw_size = BATCHES_A_DRAW * self.batch;
        let (draws, mut errors) = (self.examples.div_ceil(draw_size), Errors::default());
        let mut gradient = vec![0.0; adam.parameters.len()];
        for draw in 0..draws {
            if draw > 0 && 10 * draw / draws > 10 * (draw - 1) / draws {
                on_tenth(10 * draw / draws, std::mem::take(&mut errors));
            }
            let done = draw as f32 / draws as f32;
            let pace = Pace { step: self.pace.step * (1.0 - done), ..self.pace };
            for batch in self.draw(draw_size, random).chunks_mut(self.batch) {
                // Examples that share inputs find them in the processor's cache.
                batch.sort_by_cached_key(|Example { position, .. }| (position.view, position.head));
                model.load(batch, &adam.parameters, done >= ROUNDING_FROM);
                model.add_gradient(batch, &mut gradient, &mut errors);
                adam.step(&model.layout, &mut gradient, pace);
            }
        }
        errors
    }

    fn draw(&self, count: usize, random: &mut Pcg32) -> Vec<Example> {
        let mut examples = examples::draw(&self.records, count, random);
        if self.counts_pieces {
            for Example { position, target, .. } in &mut examples {
                *target = sigmoid(position.material);
            }
        }
        examples
    }
}
