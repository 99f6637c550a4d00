//! An evaluator whose kind of board is known only at run time.

use std::any::Any;

use longhouse_rules::{Position, Variant};

use super::{Evaluator, Features, WeightsError};
use crate::board::on_board;

pub(crate) struct AnyEvaluator(Box<dyn Any + Send + Sync>);

impl AnyEvaluator {
    pub fn new(variant: Variant, weights: &[u8]) -> Result<Self, WeightsError> {
        on_board!(&Position::start(variant), board => Self::for_board(board, variant, weights))
    }

    fn for_board<B: Features>(
        _: &B,
        variant: Variant,
        weights: &[u8],
    ) -> Result<Self, WeightsError> {
        Ok(Self(Box::new(Evaluator::<B>::new(variant, weights)?)))
    }

    /// Panics unless the board is of the game that it was made for.
    pub fn of<B: Features>(&mut self, _: &B) -> &mut Evaluator<B> {
        self.0.downcast_mut().expect("an engine plays one variant")
    }
}
