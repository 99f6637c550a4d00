//! The transposition table: what earlier searches of a position found.

use crate::board::PackedMove;
use crate::score::{self, Score};

/// Eight bytes each, so 16 MB at most.
const MAX_SLOTS: u64 = 1 << 21;
const MIN_SLOTS: u64 = 1 << 10;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    /// The score says nothing, and only the move is of use.
    Unknown,
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub mv: PackedMove,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
}

impl Entry {
    /// Whether the score is known to lie on the far side of `threshold`, or exactly.
    pub fn is_conclusive(&self, threshold: Score) -> bool {
        match self.bound {
            Bound::Unknown => false,
            Bound::Lower => self.score >= threshold,
            Bound::Upper => self.score < threshold,
            Bound::Exact => true,
        }
    }
}

/// The bit fields of a slot, as (lowest bit, width).
const MOVE: (u32, u32) = (0, 14);
const SCORE: (u32, u32) = (14, 16);
const BOUND: (u32, u32) = (30, 2);
const DEPTH: (u32, u32) = (32, 6);
/// The top bits of the position's key. Its low bits choose the slot.
const CHECK_BITS: u64 = !0 << 38;

/// The greatest depth that a slot can hold.
pub(crate) const MAX_DEPTH: i32 = (1 << DEPTH.1) - 1;

fn field(slot: u64, (shift, width): (u32, u32)) -> u64 {
    slot >> shift & ((1 << width) - 1)
}

/// Slots come in pairs: the first keeps the deeper search, the second the latest.
#[derive(Default)]
pub(crate) struct TranspositionTable {
    pairs: Vec<[u64; 2]>,
}

impl TranspositionTable {
    /// Forgets everything, and takes the size that suits a search of `nodes` nodes.
    pub fn reset(&mut self, nodes: u64) {
        let slots = nodes.clamp(MIN_SLOTS, MAX_SLOTS).next_power_of_two();
        self.pairs.clear();
        self.pairs.resize(slots as usize / 2, [0; 2]);
    }

    /// The entry for a position that is `ply` plies from the root.
    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let slot = self.pairs[self.index(key)].into_iter().find(|&slot| holds(slot, key))?;
        let bounds = [Bound::Unknown, Bound::Lower, Bound::Upper, Bound::Exact];
        Some(Entry {
            mv: PackedMove(field(slot, MOVE) as u16),
            score: score::delayed(Score::from(field(slot, SCORE) as i16), ply as i32),
            bound: bounds[field(slot, BOUND) as usize],
            depth: field(slot, DEPTH) as i32,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let depth = entry.depth.min(MAX_DEPTH) as u64;
        let score = score::delayed(entry.score, -(ply as i32));
        let slot = key & CHECK_BITS
            | u64::from(entry.mv.0) << MOVE.0
            | u64::from(score as u16) << SCORE.0
            | (entry.bound as u64) << BOUND.0
            | depth << DEPTH.0;
        let index = self.index(key);
        let [deep, latest] = &mut self.pairs[index];
        if holds(*deep, key) {
            *deep = slot;
        } else if depth >= field(*deep, DEPTH) {
            (*deep, *latest) = (slot, *deep);
        } else {
            *latest = slot;
        }
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.pairs.len() - 1)
    }
}

#[inline]
fn holds(slot: u64, key: u64) -> bool {
    (slot ^ key) & CHECK_BITS == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: u64 = 0x9e37_79b9_7f4a_7c15;

    fn entry(score: Score, depth: i32) -> Entry {
        Entry { mv: PackedMove(0x3c78), score, bound: Bound::Upper, depth }
    }

    fn table() -> TranspositionTable {
        let mut table = TranspositionTable::default();
        table.reset(0);
        table
    }

    #[test]
    fn a_proved_score_is_counted_from_the_position_not_the_root() {
        let mut table = table();
        table.put(KEY, 3, entry(-score::win_in(7), 9));
        assert_eq!(table.get(KEY, 5), Some(entry(-score::win_in(9), 9)));
    }

    #[test]
    fn a_deep_entry_outlives_shallow_ones() {
        let mut table = table();
        table.put(KEY, 0, entry(-40, 9));
        table.put(KEY ^ 1 << 60, 0, entry(1, 1));
        table.put(KEY ^ 1 << 61, 0, entry(2, 1));
        assert_eq!(table.get(KEY, 0), Some(entry(-40, 9)));
        assert_eq!(table.get(KEY ^ 1 << 60, 0), None);
        assert_eq!(table.get(KEY ^ 1 << 61, 0), Some(entry(2, 1)));
    }
}
