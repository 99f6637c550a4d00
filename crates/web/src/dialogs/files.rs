//! Files in and out. What came of it is told in the open dialog.

use gloo_file::{File, ObjectUrl};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use longhouse_app::{file_text, words};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlElement, HtmlInputElement, ShareData};

use super::modal;
use crate::{
    browser::{
        device, download_timeout,
        share_sheet::{self, Outcome},
    },
    ui::dom::{self, ElementExt},
};

/// Long enough for any browser to have begun the download.
const URL_LIFETIME_MS: u32 = 60_000;

/// Hands the player a file. `remark` follows the word of where it went, unless that is nowhere.
pub fn save(file: File, remark: String) {
    spawn_local(async move {
        let whereabouts = if !device::may_lose_downloads() {
            download(file);
            words::DOWNLOADED
        } else {
            match share(&file).await {
                Outcome::Shared => words::SHARED,
                Outcome::Cancelled => return modal::answer(words::SHARING_CANCELLED),
                Outcome::AlreadyOpen => return,
                Outcome::Refused => {
                    download(file);
                    words::PERHAPS_DOWNLOADED
                }
            }
        };
        modal::answer(format!("{whereabouts} {remark}").trim_end());
    });
}

async fn share(file: &File) -> Outcome {
    let data = ShareData::new();
    data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(file)));
    share_sheet::offer(&data).await
}

fn download(file: File) {
    let link = dom::create("a");
    link.set("download", &file.name());
    let url = ObjectUrl::from(file);
    link.set("href", &url);
    link.unchecked_into::<HtmlElement>().click();
    Timeout::new(URL_LIFETIME_MS, move || drop(url)).forget();
}

/// Hands over the text of each file picked. One over `limit` bytes is refused unread.
pub fn on_pick(
    selector: &str,
    limit: usize,
    too_large: String,
    use_text: impl Fn(String) + Copy + 'static,
) {
    let input: HtmlInputElement = dom::find(selector).unchecked_into();
    dom::listen(&input.clone(), "change", move |_: &web_sys::Event| {
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        // Or picking the same file again would be no change.
        input.set_value("");
        if file.size() > limit as f64 {
            return modal::answer(&too_large);
        }
        spawn_local(async move {
            let _limit = download_timeout::time_limit(|| modal::answer(words::SLOW_FILE));
            match file.array_buffer().await {
                Ok(bytes) => match file_text(&Uint8Array::new(&bytes).to_vec()) {
                    Ok(text) => use_text(text),
                    Err(error) => modal::answer(&words::backup_refused(error)),
                },
                Err(_) => modal::answer(words::UNREADABLE_FILE),
            }
        });
    });
}
