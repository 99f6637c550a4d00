//! A button shows that it is pressed as the finger lands. On a touch screen `:active` waits to
//! see whether a scroll follows, and a quick tap is over by then.

use web_sys::Event;

use crate::ui::dom::{self, ElementExt};

pub fn listen() {
    let document = dom::document();
    dom::listen(&document, "pointerdown", |event: &Event| {
        if let Some(button) = dom::target_within(event, "button:not([aria-disabled]), .button") {
            button.flag("data-pressed", true);
        }
    });
    for release in ["pointerup", "pointercancel", "contextmenu"] {
        dom::listen(&document, release, |_: &Event| {
            for button in dom::find_all("[data-pressed]") {
                button.flag("data-pressed", false);
            }
        });
    }
}
