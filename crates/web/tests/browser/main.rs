//! The parts that need a real browser: storage, and the page's hold on a worker.

#![cfg(target_arch = "wasm32")]

mod storage;
mod worker;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
