//! The positions of the game and those on the way to the one being searched, for finding repetitions.

use std::collections::HashMap;

/// Counters indexed by a key's low bits spare nearly every position a closer look.
const FILTER_SIZE: usize = 1 << 13;

/// A repetition that settles the game.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Repetition {
    /// The ply of the earliest position that it needs, or 0 if that came before the root.
    pub anchor: usize,
    /// The plies still to play before the third occurrence.
    pub plies_left: usize,
}

pub(crate) struct Path {
    /// How often each position occurred before the root.
    earlier: HashMap<u64, u8>,
    /// From the root on.
    keys: Vec<u64>,
    /// Counts `keys`, and flags the earlier positions that have come twice.
    filter: Vec<u8>,
    /// Whether any position had come twice by the root.
    has_repeats: bool,
    /// The ply of the latest pass, if any. The positions before it do not count.
    floor: usize,
}

impl Path {
    /// `earlier` are the keys of the game's positions before the root.
    pub fn new(earlier: impl Iterator<Item = u64>, root: u64) -> Self {
        let (mut counts, mut filter) = (HashMap::new(), vec![0; FILTER_SIZE]);
        for key in earlier {
            let count = counts.entry(key).or_default();
            *count += 1;
            filter[key as usize % FILTER_SIZE] |= u8::from(*count > 1);
        }
        let has_repeats = counts.contains_key(&root) || filter.contains(&1);
        let mut path = Self { earlier: counts, keys: Vec::new(), filter, has_repeats, floor: 0 };
        path.push(root);
        path
    }

    /// The distance of the current position from the root.
    #[inline]
    pub fn ply(&self) -> usize {
        self.keys.len() - 1
    }

    #[inline]
    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
        self.filter[key as usize % FILTER_SIZE] += 1;
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.filter[key as usize % FILTER_SIZE] -= 1;
        }
    }

    /// Whether the next move might bring a position for the third time.
    pub fn may_repeat(&self) -> bool {
        // A position takes at least four plies to come again.
        let old_enough = &self.keys[..self.keys.len().saturating_sub(3)];
        self.has_repeats || old_enough.iter().any(|key| self.earlier.contains_key(key))
    }

    /// Steps to the position after a pass. The result goes to [`Self::pop_pass`].
    pub fn push_pass(&mut self, key: u64) -> usize {
        self.push(key);
        let ply = self.ply();
        std::mem::replace(&mut self.floor, ply)
    }

    pub fn pop_pass(&mut self, floor: usize) {
        self.pop();
        self.floor = floor;
    }

    /// Whether the current position was reached by a pass.
    pub fn follows_pass(&self) -> bool {
        self.floor == self.ply() && self.ply() > 0
    }

    /// Whether stepping to `key` repeats a position for good. It does the third time, and already
    /// the second time within the search: a side with no better move then has none a cycle later.
    #[inline]
    pub fn repetition(&self, key: u64) -> Option<Repetition> {
        if self.filter[key as usize % FILTER_SIZE] == 0 {
            return None;
        }
        let mut same_side = (self.floor..self.ply()).rev().step_by(2);
        let earlier = self.earlier.get(&key).filter(|_| self.floor == 0);
        match (same_side.find(|&ply| self.keys[ply] == key), earlier) {
            (Some(_), Some(_)) | (None, Some(2..)) => Some(Repetition { anchor: 0, plies_left: 0 }),
            (Some(anchor), None) => {
                Some(Repetition { anchor, plies_left: self.keys.len() - anchor })
            }
            (None, _) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_from_before_the_search_must_come_a_third_time() {
        let third = Some(Repetition { anchor: 0, plies_left: 0 });
        assert_eq!(Path::new([1, 2, 3, 4, 1, 2, 3].into_iter(), 4).repetition(1), third);
        let mut path = Path::new([1, 2, 3].into_iter(), 4);
        assert_eq!(path.repetition(1), None);
        (1..=4).for_each(|key| path.push(key));
        assert_eq!(path.repetition(1), third);
    }

    #[test]
    fn a_cycle_within_the_search_counts_unless_a_side_passed() {
        let mut path = Path::new([].into_iter(), 9);
        (1..=3).for_each(|key| path.push(key));
        let floor = path.push_pass(4);
        assert_eq!(path.repetition(1), None);
        path.pop_pass(floor);
        path.push(4);
        assert_eq!(path.repetition(1), Some(Repetition { anchor: 1, plies_left: 4 }));
    }
}
