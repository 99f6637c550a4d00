//! Drawing a board on a canvas: the live one, the guide's diagrams and the saved picture.
//!
//! All art is drawn in units of one square, so it is sharp at any size.

mod brush;
pub mod damage;
mod layout;
mod motion;
mod painter;
mod palette;
mod past;
mod pen;
mod pieces;
mod prospects;
mod slate;
mod surface;
mod verdict;

pub use brush::Drag;
pub use layout::{Area, Layout, Point};
pub use motion::Motion;
pub use painter::Painter;
