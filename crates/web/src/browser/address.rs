//! The address bar.

use wasm_bindgen::{JsValue, UnwrapThrowExt};

use crate::ui::dom;

/// A link for someone else. The page's query stays out: sites put trackers there.
pub fn link_to(fragment: &str) -> String {
    up_to(&['?', '#']) + fragment
}

fn up_to(ends: &[char]) -> String {
    let mut address = dom::window().location().href().unwrap_throw();
    address.truncate(address.find(ends).unwrap_or(address.len()));
    address
}

pub fn fragment() -> Option<String> {
    dom::window().location().hash().ok().filter(|fragment| !fragment.is_empty())
}

/// The fragment, which is then dropped so that a reload resumes the game.
pub fn take_fragment() -> Option<String> {
    let fragment = fragment()?;
    dom::history().replace_state_with_url(&JsValue::NULL, "", Some(&up_to(&['#']))).ok();
    Some(fragment)
}

/// Whether the page was reloaded or come back to, and not asked for by its address.
pub fn was_returned_to() -> bool {
    let entries = dom::window().performance().unwrap_throw().get_entries_by_type("navigation");
    // Where the browser does not say, keeping the player's place does less harm than losing it.
    !js_sys::Reflect::get(&entries.get(0), &"type".into()).is_ok_and(|kind| kind == "navigate")
}
