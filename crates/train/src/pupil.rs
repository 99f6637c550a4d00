//! A network that is learning, with all that its weights file is made from.

use anyhow::{Context, Result};
use longhouse_engine::training::{self, parameters_of, weights_file};
use longhouse_rules::Variant;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::adam::Adam;
use crate::calibration::Calibration;

#[derive(Serialize, Deserialize)]
pub struct Pupil {
    pub adam: Adam,
    pub calibration: Calibration,
    /// Whether it began with weights that knew something.
    pub had_a_start: bool,
}

impl Pupil {
    /// Begins with the weights of any game whose network has the same shape, or else at random.
    pub fn new(variant: Variant, start: Option<&[u8]>, seed: u64) -> Result<Self> {
        let shape = training::shape_of(variant);
        let Some(weights) = start else {
            let adam = Adam::new(&shape.layout(), &mut Pcg32::seed_from_u64(seed));
            return Ok(Self {
                adam,
                calibration: Calibration::new(shape.heads),
                had_a_start: false,
            });
        };
        let mut alike = Variant::ALL.into_iter().filter(|&game| training::shape_of(game) == shape);
        let bytes = alike.find_map(|game| parameters_of(game, weights).ok());
        let bytes = bytes.map_or_else(|| parameters_of(variant, weights), Ok);
        let bytes = bytes.with_context(|| format!("{variant} cannot start from those weights"))?;
        let (parameters, slopes) = bytes.split_at(shape.layout().slopes.start);
        let parameters = parameters.iter().map(|byte| byte.cast_signed().into()).collect();
        let calibration = Calibration::expecting(slopes);
        Ok(Self { adam: Adam::starting_from(parameters), calibration, had_a_start: true })
    }

    pub fn weights(&self, variant: Variant) -> Vec<u8> {
        weights_file(variant, &Vec::from_iter(self.adam.export().chain(self.calibration.export())))
    }
}

#[cfg(test)]
mod tests {
    use longhouse_engine::weights;

    use super::*;

    #[test]
    fn it_starts_from_any_game_with_the_same_network_and_no_other() {
        let start = weights(Variant::Flip8);
        let pupil = Pupil::new(Variant::Flip10, Some(start), 1).unwrap();
        let parameters = parameters_of(Variant::Flip10, &pupil.weights(Variant::Flip10));
        assert!(parameters == parameters_of(Variant::Flip8, start));
        assert!(Pupil::new(Variant::Brandubh, Some(start), 1).is_err());
        assert!(Pupil::new(Variant::Flip8, Some(&start[..999]), 1).is_err());
    }
}
