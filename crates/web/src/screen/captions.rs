//! An activity's heading, and a lesson's task.

use longhouse_app::View;

use super::panel::Panel;
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct Captions(Memo<(String, &'static str)>);

impl Panel for Captions {
    fn show(&mut self, view: &View<'_>) {
        if let Some((title, reminder)) = self.0.changed((view.title.clone(), view.reminder)) {
            dom::find("#title").set_text(title);
            dom::find("#reminder").set_text(reminder);
        }
    }
}
