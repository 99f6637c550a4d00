//! What the parts around the board have in common.

use longhouse_app::View;

/// A part of the main screen. One that takes input is made with a way to send events.
pub trait Panel {
    /// Called after every event, so it should leave the DOM alone when nothing has changed.
    fn show(&mut self, view: &View<'_>);
}
