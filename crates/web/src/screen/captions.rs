//! An activity's heading, a lesson's task, and the offer of lessons.

use longhouse_app::View;

use super::panel::Panel;
use crate::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct Captions(Memo<(String, &'static str, bool)>);

impl Panel for Captions {
    fn show(&mut self, view: &View<'_>) {
        let captions = (view.title.clone(), view.reminder, view.offers_lessons);
        if let Some((title, reminder, offers_lessons)) = self.0.changed(captions) {
            dom::find("#title").set_text(title);
            dom::find("#reminder").set_text(reminder);
            dom::find("#lesson-offer").show(*offers_lessons);
        }
    }
}
