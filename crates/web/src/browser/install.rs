//! Installing the page as an app, which browsers take as a reason to keep its storage.

use std::cell::RefCell;

use js_sys::{Function, Reflect};
use wasm_bindgen::JsCast;
use web_sys::Event;

use crate::{
    browser::device,
    ui::dom::{self, ElementExt},
};

thread_local! {
    /// Chromium's leave to ask the player, which can be used once.
    static PROMPT: RefCell<Option<Event>> = const { RefCell::new(None) };
}

pub enum Way {
    Prompt,
    /// From the Share menu.
    ByHand,
}

pub fn listen() {
    dom::listen(&dom::window(), "beforeinstallprompt", |event: &Event| {
        PROMPT.set(Some(event.clone()));
    });
    dom::on_click("[data-install]", |button| {
        if let Some(event) = PROMPT.take()
            && let Ok(prompt) = Reflect::get(&event, &"prompt".into())
        {
            prompt.unchecked_into::<Function>().call0(&event).ok();
        }
        button.show(false);
    });
}

/// `None` where the browser cannot install it, or has.
pub fn way() -> Option<Way> {
    let has_prompt = PROMPT.with_borrow(Option::is_some);
    has_prompt.then_some(Way::Prompt).or(device::is_ios_browser().then_some(Way::ByHand))
}
