//! A worker started to read one record, which keeps the reader out of the first download.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions};
use longhouse_app::{Reading, words};
use longhouse_rules::Variant;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{MessageEvent, Worker};

use crate::engine_worker;

thread_local! {
    /// The latest only, so that a record that is sent twice is opened once.
    static READER: Cell<Option<(Worker, [EventListener; 2])>> = const { Cell::new(None) };
}

pub fn read(text: &str, assumed: Option<Variant>, hear: impl Fn(Reading) + Copy + 'static) {
    let fail = move || hear(Reading::Refused(words::READER_MISSING.to_owned()));
    let Ok(worker) = Worker::new(&engine_worker::url()) else { return fail() };
    let (errand, reader) = (serde_json::to_string(&(text, assumed)).unwrap_throw(), worker.clone());
    let messages = EventListener::new(&worker, "message", move |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        match serde_json::from_str(&text) {
            Ok(reading) => {
                reader.terminate();
                hear(reading);
            }
            // All else that it says is that it has started.
            Err(_) => reader.post_message(&errand.as_str().into()).unwrap_throw(),
        }
    });
    let options = EventListenerOptions::enable_prevent_default();
    let errors = EventListener::new_with_options(&worker, "error", options, move |event| {
        event.prevent_default();
        fail();
    });
    if let Some((earlier, _)) = READER.replace(Some((worker, [messages, errors]))) {
        earlier.terminate();
    }
}
