//! A selective alpha-beta search, written once for every game.
//!
//! Pruning may hide a win, but never invents one: a position is scored as lost only after all of
//! its moves have been tried.

mod bias;
mod corrections;
mod history;
mod node;
mod options;
mod ordering;
mod path;
mod proof;
mod pruning;
mod pv;
mod quiescence;
mod resumable;
mod root;
mod root_move;
mod searcher;
mod solvable;
mod table;
mod tuning;
mod window;

pub(crate) use bias::Bias;
pub(crate) use options::Options;
pub(crate) use pv::Pv;
pub(crate) use resumable::Mode;
pub use resumable::Search;
pub use root::Progress;
pub(crate) use searcher::{Searcher, Tables};
pub(crate) use solvable::{Question, Solvable};
pub(crate) use table::{Bound, Entry, MAX_DEPTH, TranspositionTable};
pub(crate) use tuning::Tuning;
