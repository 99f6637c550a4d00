//! A tafl move in 14 bits.

use longhouse_rules::tafl::{Cell, Move};

use crate::board::PackedMove;

/// A packed move is the cell left, times this, plus the cell reached.
pub(super) const CELLS: usize = 128;

#[inline]
pub(super) fn encode<const N: u8>(from: Cell<N>, to: Cell<N>) -> PackedMove {
    PackedMove((from.index() * CELLS + to.index()) as u16)
}

#[inline]
pub(super) fn decode<const N: u8>(mv: PackedMove) -> Move<N> {
    let code = usize::from(mv.0);
    Move { from: Cell::from_index(code / CELLS), to: Cell::from_index(code % CELLS) }
}
