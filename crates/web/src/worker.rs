//! Inside the worker: fetch a game's weights when they are first needed, think, answer.
//! Or, given a text and a game to assume, read that record.

use std::{cell::Cell, time::Duration};

use gloo_events::EventListener;
use js_sys::{Date, Uint8Array};
use longhouse_app::{
    Reading,
    worker::{Reply, Request, Thinker},
};
use longhouse_engine::Clock;
use longhouse_rules::Variant;
use serde::Serialize;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Performance, Response};

/// The most of the player's wait that counts against the search: after a slow download the
/// computer still gets time for a sound move.
const LONGEST_HEAD_START_MS: f64 = 1_200.0;

thread_local! {
    static THINKER: Cell<Option<Thinker>> = const { Cell::new(None) };
}

/// Starts listening to the page.
pub fn run() {
    console_error_panic_hook::set_once();
    EventListener::new(&scope(), "message", |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        if let Ok((record, assumed)) = serde_json::from_str::<(String, _)>(&text) {
            return post(&Reading::of(&record, assumed));
        }
        wasm_bindgen_futures::spawn_local(async move {
            post(&serve(&text).await.unwrap_or_else(|cause| Reply::Failed(cause.to_owned())));
        });
    })
    .forget();
    post(&Reply::Started);
}

async fn serve(text: &str) -> Result<Reply, &'static str> {
    let request: Request =
        serde_json::from_str(text).map_err(|_| "it did not understand the page")?;
    // Another game's engine is dropped before the next is made, so memory holds one at a time.
    let kept = THINKER.take().filter(|thinker| thinker.variant() == request.game);
    let mut thinker = match kept {
        Some(thinker) => thinker,
        None => load(request.game).await?,
    };
    let reply = thinker.answer(&request, &Wait::since(request.asked as f64));
    THINKER.set(Some(thinker));
    Ok(reply)
}

async fn load(variant: Variant) -> Result<Thinker, &'static str> {
    let weights = fetch_weights(variant).await.ok_or("its weights could not be loaded")?;
    let thinker = Thinker::new(variant, &weights).map_err(|_| "its weights are damaged")?;
    post(&Reply::Loaded(variant));
    Ok(thinker)
}

async fn fetch_weights(variant: Variant) -> Option<Vec<u8>> {
    let response: Response =
        scope().fetch_with_str(&format!("{variant}.bin")).await.ok()?.unchecked_into();
    let bytes = response.ok().then(|| response.array_buffer().ok())??.await.ok()?;
    Some(Uint8Array::new(&bytes).to_vec())
}

fn post(reply: &impl Serialize) {
    scope().post_message(&serde_json::to_string(reply).unwrap_throw().into()).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// How long the player has been waiting.
struct Wait {
    performance: Performance,
    began: f64,
}

impl Wait {
    fn since(asked: f64) -> Self {
        let performance = scope().performance().unwrap_throw();
        let began = performance.now() - (Date::now() - asked).clamp(0.0, LONGEST_HEAD_START_MS);
        Self { performance, began }
    }
}

impl Clock for Wait {
    fn elapsed(&self) -> Duration {
        Duration::from_secs_f64((self.performance.now() - self.began) / 1000.0)
    }
}
