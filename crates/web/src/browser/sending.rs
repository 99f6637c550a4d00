//! Handing another person a line with a link: by the share sheet, the clipboard, or else by hand.

use longhouse_app::{Event, Gesture, Message, Sent};
use web_sys::ShareData;

use crate::{
    browser::{
        address,
        share_sheet::{self, Outcome},
    },
    dialogs::{form, modal},
    ui::dom,
};

const BY_HAND: &str = "#by-hand textarea";

pub fn listen(send: fn(Event)) {
    dom::listen(&dom::find(BY_HAND), "copy", move |_: &web_sys::Event| send(sent(Sent::Copied)));
}

pub async fn hand_over(Message { text, fragment }: Message, send: fn(Event)) {
    let (data, url) = (ShareData::new(), address::of_page() + &fragment);
    data.set_text(&text);
    data.set_url(&url);
    let both = format!("{text}\n{url}");
    match share_sheet::offer(&data).await {
        Outcome::Shared => send(sent(Sent::Shared)),
        Outcome::Cancelled => {}
        Outcome::Refused if to_clipboard(&both).await => send(sent(Sent::Copied)),
        Outcome::Refused => {
            form::text_area(BY_HAND).set_value(&both);
            modal::show(&dom::find("#by-hand"));
            form::text_area(BY_HAND).select();
        }
    }
}

/// Tells whether the browser let it.
pub async fn to_clipboard(text: &str) -> bool {
    let clipboard = dom::window().navigator().clipboard();
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}

fn sent(way: Sent) -> Event {
    Event::Gesture(Gesture::Sent(way))
}
