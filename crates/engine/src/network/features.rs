//! What each family tells the network about its positions and moves.

use longhouse_rules::Variant;

use super::inputs::Inputs;
use super::shape::Shape;
use crate::board::{Board, PackedMove};
use crate::score::Score;

/// Whether a player thinks of what the other side could take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attention {
    Full,
    Careless,
}

/// How a board shows itself to the network.
pub(crate) trait Features: Board {
    const SHAPE: Shape;
    /// The number of values that [`Self::view`] takes.
    const VIEWS: usize;
    /// What is kept of a position in order to tell the next one's differences. The default has no inputs.
    type Snapshot: Clone + Default + Send + Sync;
    type MoveInputs: AsRef<[usize]>;

    /// Names, for each input, the stored rows that add up to its vector. Inputs that share a row
    /// learn from each other, and the rows take less room than the vectors would.
    fn position_factors(variant: Variant, each: impl FnMut(usize, &[usize]));
    fn move_factors(each: impl FnMut(usize, &[usize]));

    /// Positions that have the same view and most of their pieces in common share most inputs.
    fn view(&self) -> usize;
    /// Brings the snapshot of a position with the same view up to date, and adds to `inputs`.
    fn describe(&self, snapshot: &mut Self::Snapshot, inputs: &mut Inputs);
    fn head(&self) -> usize;
    fn move_inputs(&self, attention: Attention) -> impl Fn(PackedMove) -> Self::MoveInputs;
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
