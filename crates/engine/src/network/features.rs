//! What each family tells the network about its positions and moves.

use super::shape::Shape;
use crate::board::{Board, PackedMove};
use crate::score::Score;

/// The number of move features that describe a move.
pub const MOVE_FEATURES: usize = 6;

/// How a board shows itself to the network.
pub(crate) trait Features: Board {
    const SHAPE: Shape;
    /// The number of values that [`Self::view`] takes.
    const VIEWS: usize;

    /// Names, for each input, the stored rows that add up to its vector. Inputs that share a row
    /// learn from each other, and the rows take less room than the vectors would.
    fn factors(each: impl FnMut(usize, &[usize]));
    /// The same, listed by input.
    fn factor_table() -> Vec<Vec<usize>> {
        let mut table = vec![Vec::new(); Self::SHAPE.inputs];
        Self::factors(|input, rows| table[input] = rows.to_vec());
        table
    }

    /// Positions that have the same view and most of their pieces in common share most inputs.
    fn view(&self) -> usize;
    /// The inputs that come from single pieces or lines.
    fn local_inputs(&self, each: impl FnMut(usize));
    /// The local inputs gained (`true`) and lost since a position with the same view.
    fn changes_since(&self, earlier: &Self, each: impl FnMut(usize, bool));
    /// The inputs that depend on the whole board.
    fn global_inputs(&self, each: impl FnMut(usize));
    fn head(&self) -> usize;
    fn move_features(&self) -> impl Fn(PackedMove) -> [usize; MOVE_FEATURES];
    /// The same, to a player who gives no thought to what the other side could take.
    fn careless_move_features(&self) -> impl Fn(PackedMove) -> [usize; MOVE_FEATURES];
    /// What the second side stands to lose in a squeeze.
    fn slack(&self) -> Score {
        0
    }
    /// A count of pieces, which is all that a new network is taught before it plays.
    fn material(&self) -> Score;
}

/// Turns indices into separate tables of these `sizes` into indices into all of them end to end.
#[inline]
pub(crate) fn stack<const TABLES: usize>(
    mut indices: [usize; TABLES],
    sizes: [usize; TABLES],
) -> [usize; TABLES] {
    let mut start = 0;
    for (index, size) in indices.iter_mut().zip(sizes) {
        *index += start;
        start += size;
    }
    indices
}
