//! A form's fields. Radio buttons and checkboxes go by name, and names are unique on the page.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, HtmlTextAreaElement};

use crate::ui::dom;

pub fn input(selector: &str) -> HtmlInputElement {
    dom::find(selector).unchecked_into()
}

pub fn chosen(name: &str) -> String {
    input(&format!("input[name={name}]:checked")).value()
}

pub fn choose(name: &str, value: &str) {
    input(&format!("input[name={name}][value='{value}']")).set_checked(true);
}

/// The same, except that a value with no button leaves none chosen.
pub fn choose_if_offered(name: &str, value: &str) {
    for button in dom::find_all(&format!("input[name={name}]")) {
        let button: HtmlInputElement = button.unchecked_into();
        button.set_checked(button.value() == value);
    }
}

pub fn is_ticked(name: &str) -> bool {
    input(&format!("input[name={name}]")).checked()
}

pub fn tick(name: &str, is_ticked: bool) {
    input(&format!("input[name={name}]")).set_checked(is_ticked);
}

pub fn text_area(selector: &str) -> HtmlTextAreaElement {
    dom::find(selector).unchecked_into()
}

pub fn on_submit(form: &str, listener: impl Fn() + 'static) {
    dom::listen(&dom::find(form), "submit", move |event: &Event| {
        event.prevent_default();
        listener();
    });
}
