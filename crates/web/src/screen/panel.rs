//! What the parts around the board have in common.

use longhouse_app::{SceneView, Stage};

/// A part of the board's screen. One that takes input is made with a way to send events.
pub trait Panel {
    /// Called after every event, so it should leave the DOM alone when nothing has changed.
    fn show(&mut self, stage: &Stage<'_>, scene: &SceneView<'_>);
}
