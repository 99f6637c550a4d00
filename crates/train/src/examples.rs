//! Draws positions from recorded games, under all eight symmetries.

use longhouse_engine::training::{self, PositionInputs};
use longhouse_rules::Symmetry;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

use crate::record::Record;

/// The share of a game's positions taken on one visit. Neighbours teach much the same.
const POSITION_SHARE: f64 = 0.25;
/// The share of those whose moves are studied too, which costs far more.
const MOVE_SHARE: f64 = 0.25;

pub struct Example {
    pub position: PositionInputs,
    pub target: f32,
    /// The inputs of each move, best first; or nothing.
    pub moves: Vec<u16>,
}

/// `count` examples in random order, unless the games have too few to find them.
pub fn draw(records: &[&Record], count: usize, random: &mut Pcg32) -> Vec<Example> {
    let mut examples = Vec::with_capacity(count);
    for _ in 0..count {
        let Some(record) = records.choose(random).filter(|_| examples.len() < count) else { break };
        visit(record, random, &mut examples);
    }
    examples.shuffle(random);
    examples.truncate(count);
    examples
}

fn visit(record: &Record, random: &mut Pcg32, examples: &mut Vec<Example>) {
    let symmetry = Symmetry::all()[usize::from(random.random_range(0..8_u8))];
    let turn =
        |mv: crate::record::PackedMove| symmetry.of_move(mv.into(), record.start.variant().size());
    let moves = record.plies.iter().map(|ply| turn(ply.played));
    training::replay(&symmetry.of_position(&record.start), moves, |ply, sight| {
        let label = record.plies[ply].label.filter(|_| random.random_bool(POSITION_SHARE));
        if let Some((label, position)) = label.and_then(|label| Some((label, sight.position()?))) {
            let has_moves = random.random_bool(MOVE_SHARE);
            let moves = if has_moves { sight.moves(turn(label.best)) } else { Vec::new() };
            examples.push(Example { position, target: label.target(), moves });
        }
    });
}
