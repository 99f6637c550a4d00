//! A worker started to read one record, which keeps the reader out of the first download.

use std::cell::Cell;

use gloo_events::EventListener;
use longhouse_app::{Reading, words};
use longhouse_rules::Variant;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Worker;

use crate::browser::engine_worker;

thread_local! {
    /// The latest only, so that a record that is sent twice is opened once.
    static READER: Cell<Option<(Worker, [EventListener; 2])>> = const { Cell::new(None) };
}

pub fn read(text: &str, assumed: Option<Variant>, hear: impl Fn(Reading) + Copy + 'static) {
    let fail = move || hear(Reading::Refused(words::READER_MISSING.to_owned()));
    let Ok(worker) = Worker::new(&engine_worker::url()) else { return fail() };
    let (errand, reader) = (serde_json::to_string(&(text, assumed)).unwrap_throw(), worker.clone());
    let on_message = move |text: &str| match serde_json::from_str(text) {
        Ok(reading) => {
            reader.terminate();
            hear(reading);
        }
        // All else that it says is that it has started.
        Err(_) => reader.post_message(&errand.as_str().into()).unwrap_throw(),
    };
    let listeners = engine_worker::listen(&worker, on_message, fail);
    if let Some((earlier, _)) = READER.replace(Some((worker, listeners))) {
        earlier.terminate();
    }
}
