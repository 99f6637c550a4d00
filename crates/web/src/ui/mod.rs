//! What every part of the page is built with.

pub mod dom;
pub mod double_press;
pub mod memo;
pub mod pressed;
pub mod shared;
pub mod theme;
