//! Shared by the unit tests.

use longhouse_rules::{Position, Variant};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

/// The unfinished positions of one random game after another, the same on every run.
pub fn random_positions(variant: Variant) -> impl Iterator<Item = Position> {
    let mut random = Pcg32::seed_from_u64(1);
    std::iter::successors(Some(Position::start(variant)), move |position| {
        let (next, _) = position.after(*position.legal_moves().choose(&mut random)?).ok()?;
        Some(if next.outcome().is_some() { Position::start(variant) } else { next })
    })
}
