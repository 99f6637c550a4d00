//! An activity's heading, and a lesson's task.

use longhouse_app::{SceneView, Stage};

use super::panel::Panel;
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct Captions(Memo<(String, &'static str)>);

impl Panel for Captions {
    fn show(&mut self, stage: &Stage<'_>, scene: &SceneView<'_>) {
        let reminder = if let SceneView::Lesson(lesson) = scene { lesson.reminder } else { "" };
        if let Some((title, reminder)) = self.0.changed((stage.title.clone(), reminder)) {
            dom::find("#title").set_text(title);
            dom::find("#reminder").set_text(reminder);
        }
    }
}
