//! Tests that need a browser.

use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn a_page_without_a_status_line_shows_nothing() {
    assert_eq!(longhouse_web::show_status("Ready."), None);
}
