//! Keeps the screen awake. Where the browser cannot or will not, play goes on without.

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use wasm_bindgen_futures::spawn_local;

// web-sys has these only among its unstable interfaces.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// The browser drops the lock when the page is hidden. That pauses the clocks too, so resuming asks again.
#[derive(Default)]
pub struct WakeLock(Option<Promise>);

impl WakeLock {
    pub fn hold_if(&mut self, is_wanted: bool) {
        if is_wanted == self.0.is_some() {
            return;
        }
        let asked = self.0.take().or_else(|| request("screen").ok());
        let Some(asked) = asked else { return };
        self.0 = is_wanted.then(|| asked.clone());
        // It is awaited either way, so that a refusal is not logged as an error.
        spawn_local(async move {
            if let (Ok(lock), false) = (asked.await, is_wanted) {
                lock.unchecked_into::<Sentinel>().release();
            }
        });
    }
}
