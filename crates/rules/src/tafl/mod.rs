//! Hnefatafl on bitboards. `N` is the side of the board: 11 for Copenhagen, 7 for Brandubh.
//!
//! This is the interface for searches: [`Position::play`] trusts its move.

mod bitboard;
mod capture;
mod checked;
mod ending;
mod movegen;
mod position;
mod reach;

pub use bitboard::{Bitboard, Cell, Direction};
pub use capture::Captures;
pub(crate) use ending::FortFlaw;
pub use movegen::Move;
pub use position::Position;

pub(crate) const COPENHAGEN_START: &str =
    "/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/ a";
pub(crate) const BRANDUBH_START: &str = "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/ a";
