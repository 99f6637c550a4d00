//! Files in and out.

use gloo_file::{Blob, File, ObjectUrl};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use crate::{
    dialogs,
    dom::{self, ElementExt},
};

/// Long enough for any browser to have begun the download.
const URL_LIFETIME_MS: u32 = 60_000;

pub fn download(name: &str, contents: Blob) {
    let url = ObjectUrl::from(contents);
    let link = dom::create("a");
    link.set("href", &url);
    link.set("download", name);
    link.unchecked_into::<HtmlElement>().click();
    Timeout::new(URL_LIFETIME_MS, move || drop(url)).forget();
}

/// Hands over the text of each file picked. One over `limit` bytes is refused unread.
pub fn on_pick(selector: &str, limit: usize, too_large: String, use_text: fn(String)) {
    let input: HtmlInputElement = dom::find(selector).unchecked_into();
    dom::listen(&input.clone(), "change", move |_: &web_sys::Event| {
        let Some(file) = input.files().and_then(|files| files.get(0)).map(File::from) else {
            return;
        };
        // Or picking the same file again would be no change.
        input.set_value("");
        if file.size() > limit as u64 {
            return dialogs::answer(&too_large);
        }
        wasm_bindgen_futures::spawn_local(async move {
            match gloo_file::futures::read_as_text(&file).await {
                Ok(text) => use_text(text),
                Err(_) => dialogs::answer("The file could not be read."),
            }
        });
    });
}
