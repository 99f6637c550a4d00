//! Handing another person a line with a link: by the share sheet, the clipboard, or else by hand.

use longhouse_app::{Event, Gesture, Message, Sent};
use web_sys::ShareData;

use super::{form, modal};
use crate::{
    browser::{
        address, device,
        share_sheet::{self, Outcome},
    },
    ui::dom,
};

const BY_HAND: &str = "#by-hand textarea";

pub fn listen(send: fn(Event)) {
    dom::listen(&dom::find(BY_HAND), "copy", move |_: &web_sys::Event| send(sent(Sent::Copied)));
}

pub async fn hand_over(Message { text, fragment }: Message, send: fn(Event)) {
    let both = format!("{text}\n{}", address::link_to(&fragment));
    match share(&both).await {
        Outcome::Shared => send(sent(Sent::Shared)),
        Outcome::Cancelled | Outcome::AlreadyOpen => {}
        Outcome::Refused if to_clipboard(&both).await => send(sent(Sent::Copied)),
        Outcome::Refused => {
            form::text_area(BY_HAND).set_value(&both);
            modal::show(&dom::find("#by-hand"));
            form::text_area(BY_HAND).select();
        }
    }
}

/// As one item: given a text and a link, Copy in iOS's sheet takes only one of them.
async fn share(text: &str) -> Outcome {
    if !device::is_phone_or_tablet() {
        return Outcome::Refused;
    }
    let data = ShareData::new();
    data.set_text(text);
    share_sheet::offer(&data).await
}

/// Tells whether the browser let it.
pub async fn to_clipboard(text: &str) -> bool {
    let clipboard = dom::window().navigator().clipboard();
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}

fn sent(way: Sent) -> Event {
    Event::Gesture(Gesture::Sent(way))
}
