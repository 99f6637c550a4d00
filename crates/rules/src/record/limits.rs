//! How much a record may hold.

/// The longest record that is read, in bytes.
pub const MAX_BYTES: usize = 1_000_000;
/// The most moves that a record may hold, by both sides together.
pub const MAX_MOVES: usize = 20_000;
/// The most characters that are kept of a player's name or a date.
pub const MAX_NAME: usize = 60;
/// So many faulty variations or unused tags are named one by one.
pub(super) const MAX_NAMED_FAULTS: usize = 5;
/// OpenTafl cannot read a longer list of captures, so a longer one is left out.
pub(super) const MAX_LISTED_CAPTURES: usize = 4;
