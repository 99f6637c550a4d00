//! A selective alpha-beta search, written once for every game.
//!
//! Pruning may hide a win, but never invents one: a position is scored as lost only after all of
//! its moves have been tried.

mod corrections;
mod history;
mod node;
mod options;
mod ordering;
mod path;
mod proof;
mod pruning;
mod quiescence;
mod root;
mod root_move;
mod searcher;
mod solvable;
mod table;
mod taste;
mod variation;
mod window;

pub(crate) use options::Options;
pub(crate) use path::Path;
pub use root::Progress;
pub(crate) use root::Root;
pub(crate) use searcher::{Memory, Searcher};
pub(crate) use solvable::{Question, Solvable};
pub(crate) use table::{Bound, Entry, MAX_DEPTH, Table};
pub(crate) use taste::Taste;
pub(crate) use variation::Variation;
