//! Drawing a board on a canvas: the live one, the guide's diagrams and the saved picture.
//!
//! All art is drawn in units of one square, so it is sharp at any size.

pub mod damage;
mod layout;
mod marks;
mod motion;
mod painter;
mod palette;
mod pen;
mod pieces;
mod surface;

pub use layout::{Area, Layout, Point};
pub use marks::Drag;
pub use motion::Motion;
pub use painter::Painter;
