//! Draws positions from recorded games, under all eight symmetries.

use longhouse_engine::training::{self, MOVE_FEATURES, PositionFeatures};
use longhouse_rules::{Symmetry, Variant};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

use crate::record::Record;

/// The share of a game's positions taken on one visit. Neighbours teach much the same.
const POSITION_SHARE: f64 = 0.25;
/// The share of those whose moves are studied too, which costs far more.
const MOVE_SHARE: f64 = 0.2;

pub struct Example {
    pub features: PositionFeatures,
    pub target: f32,
    /// The move features of each move, best first; or nothing.
    pub moves: Vec<[u16; MOVE_FEATURES]>,
}

/// `count` examples in random order.
pub fn draw(
    variant: Variant,
    records: &[&Record],
    count: usize,
    random: &mut Pcg32,
) -> Vec<Example> {
    let mut examples = Vec::new();
    while examples.len() < count {
        let Some(record) = records.choose(random) else { break };
        visit(variant, record, random, &mut examples);
    }
    examples.shuffle(random);
    examples.truncate(count);
    examples
}

fn visit(variant: Variant, record: &Record, random: &mut Pcg32, examples: &mut Vec<Example>) {
    let (symmetry, size) = (Symmetry::all()[random.random_range(0..8_u8) as usize], variant.size());
    for (position, ply) in record.replay(variant, symmetry) {
        let label = ply.label.filter(|_| random.random_bool(POSITION_SHARE));
        if let Some((label, features)) =
            label.and_then(|label| Some((label, training::position_features(&position)?)))
        {
            let best = symmetry.of_move(label.better.unwrap_or(ply.played).into(), size);
            let moves = if random.random_bool(MOVE_SHARE) {
                training::move_features(&position, best)
            } else {
                Vec::new()
            };
            examples.push(Example { features, target: label.target(), moves });
        }
    }
}
