//! Ignores the second half of a double click or tap when the first has put something else under
//! it: the answer to a question, a dialog's backdrop, a new board. Pressing what is still there,
//! however fast, is meant.

use web_sys::{Element, Event, MouseEvent, PointerEvent};

use crate::ui::{
    dom::{self, ElementExt},
    shared::Shared,
};

/// From the end of one press to the start of the next.
const WINDOW_MS: f64 = 400.0;
/// After a button with `data-slow`, whose work is out of sight, so that it invites a second press.
const SLOW_WINDOW_MS: f64 = 900.0;
/// In CSS pixels. Two taps of a finger at one spot land this far apart.
const SAME_SPOT: i32 = 32;

#[derive(Default)]
struct Guard {
    /// The latest press that was let through.
    last: Option<Press>,
    is_ignoring: bool,
}

struct Press {
    at: (i32, i32),
    time: f64,
    target: Target,
}

impl Press {
    fn is_stray_after(&self, first: &Self) -> bool {
        let distance = (self.at.0 - first.at.0).abs().max((self.at.1 - first.at.1).abs());
        let is_slow = first.target.control.has_attribute("data-slow");
        let window = if is_slow { SLOW_WINDOW_MS } else { WINDOW_MS };
        if self.time - first.time >= window || distance > SAME_SPOT {
            return false;
        }
        let is_replaced =
            Target::at(first.at).is_none_or(|now| now.control != first.target.control);
        // While the first control is still there, a press on its neighbour is meant.
        is_replaced || (self.target.control == first.target.control && self.target != first.target)
    }
}

/// What lies at a spot, and whatever else decides what pressing it does.
#[derive(PartialEq)]
struct Target {
    control: Element,
    piece: Option<String>,
    is_movable: bool,
    heading: Option<String>,
}

impl Target {
    fn at((x, y): (i32, i32)) -> Option<Self> {
        let element = dom::document().element_from_point(x as f32, y as f32)?;
        let control = element.within("button, label").unwrap_or(element);
        Some(Self {
            piece: control.get_attribute("data-piece"),
            is_movable: control.within("[data-movable]").is_some(),
            // Stepping through a game changes the heading, and is meant however fast it goes.
            heading: dom::find("#heading")
                .text_content()
                .filter(|_| !control.has_attribute("data-steps")),
            control,
        })
    }
}

pub fn listen() {
    let guard = Shared::new(Guard::default());
    guard.intercept("pointerdown", Guard::on_down);
    guard.intercept("pointerup", Guard::on_up);
    guard.intercept("mousedown", |guard, event: &Event| guard.swallow_if_ignoring(event));
    guard.intercept("click", Guard::on_click);
}

impl Guard {
    fn on_down(&mut self, event: &PointerEvent) {
        let at = (event.client_x(), event.client_y());
        let Some(target) = Target::at(at) else { return };
        let press = Press { at, time: event.time_stamp(), target };
        self.is_ignoring = self.last.as_ref().is_some_and(|last| press.is_stray_after(last));
        if !self.is_ignoring {
            self.last = Some(press);
        }
        self.swallow_if_ignoring(event);
    }

    fn on_up(&mut self, event: &PointerEvent) {
        if let Some(last) = self.last.as_mut().filter(|_| !self.is_ignoring) {
            last.time = event.time_stamp();
        }
    }

    fn on_click(&mut self, event: &MouseEvent) {
        // A key's click has no `detail`.
        if event.detail() > 0 {
            self.swallow_if_ignoring(event);
        }
        self.is_ignoring = false;
    }

    fn swallow_if_ignoring(&self, event: &Event) {
        if self.is_ignoring {
            event.prevent_default();
            event.stop_propagation();
        }
    }
}
