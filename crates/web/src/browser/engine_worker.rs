//! The page's hold on a worker.

use gloo_events::{EventListener, EventListenerOptions};
use longhouse_app::{
    json,
    worker::{Reply, Request},
};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{MessageEvent, Worker};

use crate::ui::dom::{self, ElementExt};

/// This release's worker script.
pub fn url() -> String {
    dom::find("meta[name=longhouse-worker]").attribute("content")
}

/// Hands on the text of each message, and keeps an error off the console.
pub(crate) fn listen(
    worker: &Worker,
    hear: impl Fn(&str) + 'static,
    fail: impl Fn() + 'static,
) -> [EventListener; 2] {
    let messages = EventListener::new(worker, "message", move |event| {
        hear(&event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default());
    });
    let options = EventListenerOptions::enable_prevent_default();
    let errors = EventListener::new_with_options(worker, "error", options, move |event| {
        event.prevent_default();
        fail();
    });
    [messages, errors]
}

/// A running worker. Dropping it ends the worker, and nothing more is heard from it.
pub struct EngineWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl EngineWorker {
    /// Starts the script at `url`. Whatever goes wrong reaches `hear` as [`Reply::Failed`].
    pub fn start(url: &str, hear: impl Fn(Reply) + Clone + 'static) -> Option<Self> {
        let failure = |cause: &str| Reply::Failed(cause.to_owned());
        let Ok(worker) = Worker::new(url) else {
            hear(failure("this browser would not start it"));
            return None;
        };
        let hear_error = hear.clone();
        let listeners = listen(
            &worker,
            move |text| {
                hear(json::from_text(text).unwrap_or_else(|| failure("its answer made no sense")))
            },
            move || hear_error(failure("it failed to load, or crashed")),
        );
        Some(Self { worker, _listeners: listeners })
    }

    pub fn ask(&self, request: &Request) {
        let text = serde_json::to_string(request).unwrap_throw();
        self.worker.post_message(&text.into()).unwrap_throw();
    }
}

impl Drop for EngineWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
