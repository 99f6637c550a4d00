//! In a game by link: the player's name, and a reply pasted by hand, since links never open in an
//! iPhone's installed app.

use longhouse_app::{Event, Gesture, Reading, words};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{form, modal};
use crate::ui::dom;

const REPLY: &str = "#reply textarea";

pub fn listen(send: fn(Event)) {
    form::on_submit("#reply form", move || {
        match Reading::of_link(&form::text_area(REPLY).value()) {
            Some(link) => send(Event::Read(link)),
            None => modal::answer(words::NO_LINK),
        }
    });
    form::on_submit("#your-name form", move || {
        send(Event::Gesture(Gesture::Name(name_field().value())));
        modal::return_to_board();
    });
}

pub fn show_reply() {
    form::text_area(REPLY).set_value("");
}

pub fn show_name(name: &str) {
    name_field().set_value(name);
}

fn name_field() -> HtmlInputElement {
    dom::find("#your-name input").unchecked_into()
}
