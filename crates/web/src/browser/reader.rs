//! A worker started to read one record, which keeps the reader out of the first download.

use std::{cell::Cell, rc::Rc};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use longhouse_app::{Reading, json};
use longhouse_rules::Variant;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Worker;

use crate::browser::{download_timeout, engine_worker};

thread_local! {
    /// The latest only, so that a record that is sent twice is opened once.
    static READER: Cell<Option<Reader>> = const { Cell::new(None) };
}

/// Dropping it ends the worker.
struct Reader {
    worker: Worker,
    _listeners: [EventListener; 2],
    _limit: Timeout,
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// `hear` gets `None` if the worker fails or takes too long.
pub fn read(text: &str, assumed: Option<Variant>, hear: impl Fn(Option<Reading>) + 'static) {
    let finish = Rc::new(move |reading| {
        READER.take();
        hear(reading);
    });
    let Ok(worker) = Worker::new(&engine_worker::url()) else { return finish(None) };
    let request = serde_json::to_string(&(text, assumed)).unwrap_throw();
    let (reader, succeed) = (worker.clone(), finish.clone());
    let on_message = move |text: &str| match json::from_text(text) {
        Some(reading) => succeed(Some(reading)),
        // All else that it says is that it has started.
        None => reader.post_message(&request.as_str().into()).unwrap_throw(),
    };
    let fail = move || finish(None);
    READER.set(Some(Reader {
        _listeners: engine_worker::listen(&worker, on_message, fail.clone()),
        _limit: download_timeout::time_limit(fail),
        worker,
    }));
}
