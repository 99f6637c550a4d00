//! What makes a RuinLink move promising: what it does on each of its lines, and where it lies.

use longhouse_rules::Square;
use longhouse_rules::ruinlink::{Crossing, MAX_LINES, Position};

use super::board::decode;
use super::pattern::{EFFECTS, Pattern};
use crate::board::PackedMove;
use crate::network::MOVE_FEATURES;

/// Counts of a side's pieces on a line, and of its empty places, stop one short of these.
const PIECES: usize = 8;
const GAPS: usize = 3;
/// Whether the game is nearly over, and if so who would fill the last square.
const STAGES: usize = 3;
const LATE: u32 = 24;

const LINE_FEATURES: usize = STAGES * GAPS * PIECES * PIECES * EFFECTS * EFFECTS;
/// On how many lines each side would fire, up to 2, and open a firing place, up to 4.
const COMBINATIONS: usize = TALLIES * TALLIES;
const TALLIES: usize = 3 * 5;
const TALLY_OF_EFFECT: [u16; EFFECTS] = [0, 1, 1, 5];
/// Both sides' tallies for a pair of effects, a byte each, so that they add up together.
const TALLIES_OF_EFFECTS: [u16; EFFECTS * EFFECTS] = {
    let (mut tallies, mut pair) = ([0; EFFECTS * EFFECTS], 0);
    while pair < tallies.len() {
        tallies[pair] = TALLY_OF_EFFECT[pair % EFFECTS] | TALLY_OF_EFFECT[pair / EFFECTS] << 8;
        pair += 1;
    }
    tallies
};

pub(super) const COUNT: usize = LINE_FEATURES + STAGES * Square::INDICES + STAGES * COMBINATIONS;

/// Unless it `minds_opponent`, a move is described as if he could make nothing of its square.
#[inline]
pub(super) fn of(
    position: &Position,
    minds_opponent: bool,
) -> impl Fn(PackedMove) -> [usize; MOVE_FEATURES] {
    let effects_seen = if minds_opponent { EFFECTS * EFFECTS } else { EFFECTS };
    let (mover, empty, grid) = (position.side_to_move(), position.empty_count(), position.grid());
    let stage = if empty > LATE { 0 } else { 1 + empty as usize % 2 };
    let mut lines = [(Pattern::default(), 0); MAX_LINES];
    for (index, line) in grid.lines().iter().enumerate() {
        let (own, other) = (position.lines(mover)[index], position.lines(!mover)[index]);
        let [own_count, other_count] = [own, other].map(|bits| bits.count_ones() as usize);
        let gaps = (usize::from(line.length()) - own_count - other_count).clamp(1, GAPS) - 1;
        let census = ((stage * GAPS + gaps) * PIECES + own_count.min(PIECES - 1)) * PIECES
            + other_count.min(PIECES - 1);
        lines[index] = (Pattern::of(own, other, line.length()), census * EFFECTS * EFFECTS);
    }
    move |mv| {
        let square = decode(mv);
        let [a, b, c, d] = grid.crossings(square).map(|Crossing { line, place }| {
            let (pattern, first_feature) = lines[usize::from(line)];
            first_feature + (pattern.effects(place) & (effects_seen - 1))
        });
        let tallies = [a, b, c, d].map(|feature| TALLIES_OF_EFFECTS[feature % (EFFECTS * EFFECTS)]);
        let [own, other] = tallies
            .iter()
            .sum::<u16>()
            .to_le_bytes()
            .map(|tally| usize::from(tally).min(TALLIES - 1));
        let by_square = LINE_FEATURES + stage * Square::INDICES + square.index();
        let by_combination =
            LINE_FEATURES + STAGES * Square::INDICES + stage * COMBINATIONS + own * TALLIES + other;
        [a, b, c, d, by_square, by_combination]
    }
}
