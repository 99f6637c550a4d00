//! The board's cursor: the one square that Tab stops at.

use web_sys::Element;

use crate::ui::dom::{self, ElementExt};

fn cursor() -> Option<Element> {
    dom::root().try_find("#squares [tabindex='0']")
}

pub fn set_cursor(cell: &Element) {
    if let Some(old) = cursor().filter(|old| old != cell) {
        old.set("tabindex", "-1");
    }
    cell.set("tabindex", "0");
}

pub fn board() {
    cursor().iter().for_each(ElementExt::take_focus);
}
