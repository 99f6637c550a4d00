//! What the parts around the board have in common.

use longhouse_app::{SceneView, Stage};

/// A part of the board's screen. One that takes input is made with a way to send events.
pub trait Panel {
    /// Called after every event, so it should leave the DOM alone when nothing has changed.
    fn show(&mut self, stage: &Stage<'_>, scene: &SceneView<'_>);

    /// Called in its place while a move has its head start, for what cannot wait three frames.
    fn show_at_once(&mut self, _: &Stage<'_>, _: &SceneView<'_>) {}
}
