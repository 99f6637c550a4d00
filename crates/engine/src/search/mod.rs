//! A selective alpha-beta search, written once for every game.
//!
//! Pruning may hide a win, but never invents one: a position is scored as lost only after all of
//! its moves have been tried.

mod history;
mod node;
mod ordering;
mod path;
mod pruning;
mod quiescence;
mod root;
mod searcher;
mod table;
mod window;

pub(crate) use root::{Choice, NODES_AFTER_PROOF, Options};
pub(crate) use searcher::{Memory, Searcher};
pub(crate) use table::{Bound, Entry, MAX_DEPTH, Table};
