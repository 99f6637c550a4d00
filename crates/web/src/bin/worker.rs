//! The worker in which the computer thinks.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::DedicatedWorkerGlobalScope;

fn main() {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let ready = scope.post_message(&JsValue::from("ready"));
    ready.expect("a string can be posted");
}
