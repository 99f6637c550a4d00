//! Delete old games: the way to make room.

use longhouse_app::{Event, words};

use super::{form, modal};
use crate::ui::dom::{self, ElementExt};

const HOW_MANY: &str = "input[name=how-many]";

pub fn listen(send: fn(Event)) {
    form::on_submit("#old-games form", move || {
        // The form lets only whole numbers in range through.
        let count = form::input(HOW_MANY).value_as_number() as usize;
        let with_results = form::is_ticked("with-results");
        let button = dom::find("#old-games [data-confirm]");
        button.set("data-confirm", &words::delete_oldest_question(count, with_results));
        modal::confirm_and_send(&button, Event::DeleteOldest { count, with_results }, send);
    });
}

pub fn open(count: usize) {
    form::tick("with-results", false);
    show(count);
}

pub fn show(count: usize) {
    dom::find("#old-games-count").set_text(&words::old_games(count));
    dom::find("#old-games form").show(count > 0);
    let field = form::input(HOW_MANY);
    if field.max() != count.to_string() {
        field.set_max(&count.to_string());
        field.set_value(&count.div_ceil(2).to_string());
    }
}
