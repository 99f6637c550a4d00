//! What one line holds for each side, worked out once for each arrangement of its pieces.

use std::sync::atomic::{AtomicU64, Ordering};

use longhouse_rules::Square;
use longhouse_rules::ruinlink::{firing_places, places};

pub(super) const LONGEST: usize = Square::MAX_SIZE as usize;

/// How near a side is to firing on a line, from not at all (0) to at once on several places (5).
pub(super) const THREATS: usize = 6;
/// What a piece on a place would do: nothing (0), open one firing place, open several, or fire (3).
pub(super) const EFFECTS: usize = 4;

/// The number of arrangements of the lines shorter than each length.
pub(super) const SHORTER: [u32; LONGEST + 2] = {
    let mut shorter = [0; LONGEST + 2];
    let mut length = 0;
    while length <= LONGEST {
        shorter[length + 1] = shorter[length] + 3_u32.pow(length as u32);
        length += 1;
    }
    shorter
};

/// Each set of places, read as a number in base 3.
static TERNARY: [u32; 1 << LONGEST] = {
    let mut ternary = [0; 1 << LONGEST];
    let mut bits = 1;
    while bits < ternary.len() {
        ternary[bits] = 3 * ternary[bits / 2] + bits as u32 % 2;
        bits += 1;
    }
    ternary
};

/// An arrangement's number among those of its length.
#[inline]
pub(super) fn ternary(own: u16, other: u16) -> usize {
    let digits = |bits: u16| TERNARY[usize::from(bits) % TERNARY.len()];
    (digits(own) + 2 * digits(other)) as usize
}

/// Filled as arrangements come up, since a game meets few of them and should not wait for the rest.
static KNOWN: [AtomicU64; SHORTER[LONGEST + 1] as usize] = [const { AtomicU64::new(0) }; _];

/// A line from one side's point of view. From the lowest bit: four bits a place for the effects of
/// both sides, then the census, then both threats. Never zero.
#[derive(Clone, Copy, Default)]
pub(super) struct Pattern(u64);

const CLASS_SHIFT: usize = 4 * LONGEST;
const KNOWN_BIT: u64 = 1 << 63;

impl Pattern {
    #[inline]
    pub fn of(own: u16, other: u16, length: u8) -> Self {
        let slot = &KNOWN[SHORTER[usize::from(length)] as usize + ternary(own, other)];
        match slot.load(Ordering::Relaxed) {
            0 => {
                let pattern = Self::work_out(own, other, length);
                slot.store(pattern.0, Ordering::Relaxed);
                pattern
            }
            known => Self(known),
        }
    }

    /// A number for all lines that have the same length, pieces of each side and threats.
    #[inline]
    pub fn class(self) -> usize {
        ((self.0 & !KNOWN_BIT) >> CLASS_SHIFT) as usize
    }

    /// The effects of a piece of either side on `place`, as one number.
    #[inline]
    pub fn effects(self, place: u8) -> usize {
        (self.0 >> (4 * place)) as usize % EFFECTS.pow(2)
    }

    #[cold]
    fn work_out(own: u16, other: u16, length: u8) -> Self {
        let (own_threat, own_effects) = prospects(own, other, length);
        let (other_threat, other_effects) = prospects(other, own, length);
        let class = class(length.into(), counts(own, other), [own_threat, other_threat]);
        Self(KNOWN_BIT | (class as u64) << CLASS_SHIFT | other_effects << 2 | own_effects)
    }
}

fn counts(own: u16, other: u16) -> [usize; 2] {
    [own, other].map(|bits| bits.count_ones() as usize)
}

/// Each side's pieces on a line, and each side's threat.
pub(super) fn census(own: u16, other: u16, length: u8) -> ([usize; 2], [usize; 2]) {
    let class = Pattern::of(own, other, length).class();
    (counts(own, other), [class / THREATS % THREATS, class % THREATS])
}

/// Numbers the classes by length, then pieces, then own pieces, then threats, with no gaps.
pub(super) const fn class(length: usize, [own, other]: [usize; 2], threats: [usize; 2]) -> usize {
    let pieces = own + other;
    let census = length * (length + 1) * (length + 2) / 6 + pieces * (pieces + 1) / 2 + own;
    (census * THREATS + threats[0]) * THREATS + threats[1]
}

/// One side's threat, and its effect on each place in every fourth bit.
fn prospects(own: u16, other: u16, length: u8) -> (usize, u64) {
    let line = (1 << length) - 1;
    let (empty, firing) = (line & !(own | other), firing_places(own, other) & line);
    let (mut effects, mut best_effect, mut has_room) = (0, 0, false);
    for place in places(empty) {
        let piece = 1 << place;
        let opened = firing_places(own | piece, other) & line & !firing;
        let effect = if firing & piece == 0 { opened.count_ones().min(2) } else { 3 };
        effects |= u64::from(effect) << (4 * place);
        best_effect = best_effect.max(effect as usize);
        has_room |= firing_places(own | empty & !piece, other) & piece != 0;
    }
    let threat = if best_effect == 0 { usize::from(has_room) } else { 1 + best_effect };
    (threat + usize::from(firing.count_ones() > 1), effects)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn threat(line: &str) -> usize {
        let bits = |piece| line.chars().rev().fold(0, |bits, c| 2 * bits + u16::from(c == piece));
        prospects(bits('W'), bits('B'), line.len() as u8).0
    }

    #[test]
    fn threats_rise_as_a_chain_comes_nearer() {
        let lines = ["B...B.W.", "....B...", "B.WW.B..", "...W....", "BWWW....", "..WW...."];
        assert_eq!(lines.map(threat), [0, 1, 2, 3, 4, 5]);
    }
}
