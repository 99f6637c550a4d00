//! The browser's question before it closes or reloads the page.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Reflect;

use crate::ui::dom;

/// It listens only while there is something to lose, since a listener keeps a page out of
/// Firefox's back-forward cache.
#[derive(Default)]
pub struct ClosingQuestion(Option<EventListener>);

impl ClosingQuestion {
    pub fn ask_if(&mut self, has_unsaved_work: bool) {
        self.0 = has_unsaved_work.then(|| self.0.take().unwrap_or_else(listen));
    }
}

fn listen() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&dom::window(), "beforeunload", options, |event| {
        event.prevent_default();
        // Chromium before 119 heeds only this.
        Reflect::set(event, &"returnValue".into(), &"unsaved".into()).ok();
    })
}
