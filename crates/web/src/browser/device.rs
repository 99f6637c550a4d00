//! The kinds of browser that report success when there was none, which no feature test reveals.

use js_sys::Reflect;

use crate::ui::dom;

/// Elsewhere the share sheet is of little use, and Windows's reports success as soon as it opens.
pub fn is_phone_or_tablet() -> bool {
    dom::media("(pointer: coarse)").matches() && !user_agent().contains("Windows")
}

pub fn may_lose_downloads() -> bool {
    is_installed_on_ios() || is_web_view()
}

pub fn is_installed_on_ios() -> bool {
    standalone() == Some(true)
}

pub fn is_ios_browser() -> bool {
    standalone() == Some(false) && is_phone_or_tablet() && !is_web_view()
}

/// Only Apple's browsers have it.
fn standalone() -> Option<bool> {
    Reflect::get(&dom::window().navigator(), &"standalone".into()).ok()?.as_bool()
}

/// The browser inside another app, such as a chat app.
fn is_web_view() -> bool {
    let agent = user_agent();
    agent.contains("; wv)") || (agent.contains("like Mac OS X") && !agent.contains("Safari/"))
}

fn user_agent() -> String {
    dom::window().navigator().user_agent().unwrap_or_default()
}
