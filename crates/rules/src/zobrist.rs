//! Fixed random keys whose exclusive-or hashes a position.

use crate::{Side, Square};

/// Toggled by every move.
pub(crate) const TURN: u64 = split_mix(0);

/// The key of a piece, by its kind within its family and its square's number. A table of
/// them would add 5 kB to the page, since random numbers do not compress.
#[inline]
pub(crate) fn piece(kind: usize, square: usize) -> u64 {
    split_mix((kind * Square::INDICES + square) as u64 + 1)
}

/// The hash of the empty board.
pub(crate) fn empty(side_to_move: Side) -> u64 {
    if side_to_move == Side::A { 0 } else { TURN }
}

/// The `n`th output of SplitMix64, which needs none of those before it.
#[inline]
const fn split_mix(n: u64) -> u64 {
    let mut z = (n + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}
