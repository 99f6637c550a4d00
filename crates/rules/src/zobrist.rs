//! Fixed random keys whose exclusive-or hashes a position.

use crate::{Side, Square};

/// Toggled by every move.
pub(crate) const TURN: u64 = split_mix(0);

/// The key of a piece, by its kind within its family and its square's number.
#[inline]
pub(crate) fn piece(kind: usize, square: usize) -> u64 {
    KEYS[kind][square]
}

/// The hash of the empty board.
pub(crate) fn empty(side_to_move: Side) -> u64 {
    if side_to_move == Side::A { 0 } else { TURN }
}

static KEYS: [[u64; Square::INDICES]; 3] = {
    let mut keys = [[0; Square::INDICES]; 3];
    let mut n = 0;
    while n < 3 * Square::INDICES {
        keys[n / Square::INDICES][n % Square::INDICES] = split_mix(n as u64 + 1);
        n += 1;
    }
    keys
};

/// The `n`th output of SplitMix64, which unlike a library's generator runs at compile time.
const fn split_mix(n: u64) -> u64 {
    let mut z = (n + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}
