//! The rules of Hnefatafl and RuinLink.
//!
//! [`Game`] plays any [`Variant`], knows its history, explains a refused move with a
//! [`Refusal`] and reports a played one as a [`Turn`]. Beneath it, [`tafl`] and [`ruinlink`]
//! hold the one implementation of each rule, as `Copy` positions fast enough for a search.
//! Each game is defined once, in `variant/games.rs`; a tafl game is a [`tafl::Ruleset`].
//!
//! ```
//! use longhouse_rules::{Game, Refusal, Variant};
//!
//! let mut game = Game::new(Variant::Brandubh);
//! for text in ["d2-e2", "c4-c5", "f4-f5", "d4-c4"] {
//!     game.play(text.parse()?)?;
//! }
//! assert_eq!(game.play("e2-f3".parse()?), Err(Refusal::Diagonal));
//! assert_eq!(game.play("e2-d2".parse()?)?.to_string(), "e2-d2×d3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod variant;

pub mod explain;
mod game;
mod moves;
mod notation;
mod outcome;
mod perft;
mod position;
pub mod record;
mod refusal;
pub mod ruinlink;
mod side;
mod square;
mod symmetry;
pub mod tafl;
pub mod tree;
mod turn;
mod zobrist;

pub use game::{Game, REPETITION_LIMIT};
pub use moves::Move;
pub use notation::{NotationError, PositionError};
pub use outcome::{Outcome, Reason};
pub use perft::perft;
pub use position::Position;
pub use refusal::Refusal;
pub use side::{Piece, Side};
pub use square::Square;
pub use symmetry::Symmetry;
pub use turn::{Capture, CaptureKind, Chain, Turn};
pub use variant::{Family, Mode, Variant};
