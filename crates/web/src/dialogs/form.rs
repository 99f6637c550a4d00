//! Radio buttons and checkboxes, by name. Names are unique on the page.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::dom;

fn input(selector: &str) -> HtmlInputElement {
    dom::find(selector).unchecked_into()
}

pub fn chosen(name: &str) -> String {
    input(&format!("input[name={name}]:checked")).value()
}

pub fn choose(name: &str, value: &str) {
    input(&format!("input[name={name}][value='{value}']")).set_checked(true);
}

pub fn is_ticked(name: &str) -> bool {
    input(&format!("input[name={name}]")).checked()
}

pub fn tick(name: &str, is_ticked: bool) {
    input(&format!("input[name={name}]")).set_checked(is_ticked);
}
