//! The address bar.

use wasm_bindgen::{JsValue, UnwrapThrowExt};

use crate::ui::dom;

/// The page's address, without a fragment.
pub fn of_page() -> String {
    let mut address = dom::window().location().href().unwrap_throw();
    address.truncate(address.find('#').unwrap_or(address.len()));
    address
}

pub fn fragment() -> Option<String> {
    dom::window().location().hash().ok().filter(|fragment| !fragment.is_empty())
}

/// The fragment, which is then dropped so that a reload resumes the game.
pub fn take_fragment() -> Option<String> {
    let fragment = fragment()?;
    dom::history().replace_state_with_url(&JsValue::NULL, "", Some(&of_page())).ok();
    Some(fragment)
}
