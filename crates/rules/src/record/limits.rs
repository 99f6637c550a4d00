//! How much a record may hold.

/// The longest record that is read, in bytes.
pub const MAX_BYTES: usize = 1_000_000;
/// The most moves that a record may hold, by both sides together.
pub const MAX_MOVES: usize = 20_000;
/// OpenTafl cannot read a longer list of captures, so a longer one is left out.
pub(super) const MAX_LISTED_CAPTURES: usize = 4;
