//! The menu's Analysis asks first if it would cost the game its rating. Under More a note says so.

use longhouse_app::{Activity, View, words};

use super::panel::Panel;
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct HelpQuestion(Memo<bool>);

impl Panel for HelpQuestion {
    fn show(&mut self, view: &View<'_>) {
        let is_of_the_game = view.editor.is_none() && view.activity != Activity::Lesson;
        if let Some(&asks) = self.0.changed(view.would_help_cost && is_of_the_game) {
            for button in dom::find_all(":is(nav, #menu) [data-command=explore]") {
                button.set_or_remove("data-confirm", asks.then_some(words::HELP_QUESTION));
            }
        }
    }
}
