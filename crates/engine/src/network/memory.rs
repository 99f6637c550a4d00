//! The hidden units of positions that were seen lately. Each depth of a search passes through most
//! of the last one's positions again.

use wide::bytemuck::cast;

use super::layers::Hidden;

/// With their keys, these take under 5 MB.
const SLOTS: usize = 1 << 16;

/// Plain numbers, so that the memory is not touched until it is used.
pub(super) struct Memory {
    /// Each has its lowest bit set, which tells it from an empty slot.
    keys: Vec<u64>,
    units: Vec<[u64; 8]>,
}

impl Memory {
    pub fn new() -> Self {
        Self { keys: vec![0; SLOTS], units: vec![[0; 8]; SLOTS] }
    }

    #[inline]
    pub fn recall(&self, key: u64) -> Option<Hidden> {
        let slot = key as usize % SLOTS;
        (self.keys[slot] == key | 1).then(|| Hidden(cast(self.units[slot])))
    }

    #[inline]
    pub fn keep(&mut self, key: u64, hidden: Hidden) {
        let slot = key as usize % SLOTS;
        (self.keys[slot], self.units[slot]) = (key | 1, cast(hidden.0));
    }
}
