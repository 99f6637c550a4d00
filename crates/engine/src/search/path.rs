//! The positions from the start of the game to the one being searched, for finding repetitions.

/// Counters indexed by a key's low bits spare nearly every position a walk along the path.
const FILTER_SIZE: usize = 1 << 13;

/// A repetition that settles the game.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Repetition {
    /// The earliest position on the path that it needs.
    pub anchor: usize,
    /// The plies still to play before the third occurrence.
    pub plies_left: usize,
}

pub(super) struct Path {
    keys: Vec<u64>,
    filter: Vec<u16>,
    root: usize,
    /// Positions before this index do not count, because a side has passed since.
    floor: usize,
}

impl Path {
    /// `history` ends with the key of the root position.
    pub fn new(history: &[u64]) -> Self {
        let (root, filter) = (history.len() - 1, vec![0; FILTER_SIZE]);
        let mut path = Self { keys: Vec::new(), filter, root, floor: 0 };
        history.iter().for_each(|&key| path.push(key));
        path
    }

    /// The index of the current position.
    #[inline]
    pub fn here(&self) -> usize {
        self.keys.len() - 1
    }

    /// The distance of the current position from the root.
    #[inline]
    pub fn ply(&self) -> usize {
        self.here() - self.root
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

    /// Steps to the position after a pass. The result goes to [`Self::pop_pass`].
    pub fn push_pass(&mut self, key: u64) -> usize {
        self.push(key);
        let here = self.here();
        std::mem::replace(&mut self.floor, here)
    }

    pub fn pop_pass(&mut self, floor: usize) {
        self.pop();
        self.floor = floor;
    }

    /// Whether the current position was reached by a pass.
    pub fn follows_pass(&self) -> bool {
        self.floor == self.here() && self.ply() > 0
    }

    /// Whether stepping to `key` repeats a position for good. It does the third time, and already
    /// the second time within the search: a side with no better move then has none a lap later.
    #[inline]
    pub fn repetition(&self, key: u64) -> Option<Repetition> {
        if self.filter[key as usize % FILTER_SIZE] == 0 {
            return None;
        }
        let same_side = (self.floor..self.here()).rev().step_by(2);
        let mut occurrences = same_side.filter(|&index| self.keys[index] == key);
        let latest = occurrences.next()?;
        match occurrences.next() {
            Some(anchor) => Some(Repetition { anchor, plies_left: 0 }),
            None => (latest >= self.root)
                .then(|| Repetition { anchor: latest, plies_left: self.keys.len() - latest }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_from_before_the_search_must_come_a_third_time() {
        assert_eq!(Path::new(&[1, 2, 3, 4]).repetition(1), None);
        let third = Path::new(&[1, 2, 3, 4, 1, 2, 3, 4]).repetition(1);
        assert_eq!(third, Some(Repetition { anchor: 0, plies_left: 0 }));
    }

    #[test]
    fn a_lap_within_the_search_counts_unless_a_side_passed() {
        let mut path = Path::new(&[9, 1]);
        path.push(2);
        path.push(3);
        let floor = path.push_pass(4);
        assert_eq!(path.repetition(1), None);
        path.pop_pass(floor);
        path.push(4);
        assert_eq!(path.repetition(1), Some(Repetition { anchor: 1, plies_left: 4 }));
    }
}
