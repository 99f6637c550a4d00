//! The system's share sheet.

use std::cell::Cell;

use js_sys::{Date, Reflect};
use web_sys::ShareData;

use crate::ui::dom;

/// Some sheets never report back, and that must not leave the button dead.
const LONGEST_OPENING_MS: f64 = 10_000.0;

thread_local! {
    static OPEN_SINCE: Cell<Option<f64>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Shared,
    /// The player closed the sheet.
    Cancelled,
    /// There is no sheet, or it would not take this.
    Refused,
    /// A double tap: the first tap's sheet will tell what came of it.
    AlreadyOpen,
}

pub async fn offer(data: &ShareData) -> Outcome {
    let navigator = dom::window().navigator();
    if Reflect::get(&navigator, &"share".into()).is_ok_and(|share| share.is_undefined()) {
        return Outcome::Refused;
    }
    if OPEN_SINCE.get().is_some_and(|since| (Date::now() - since).abs() < LONGEST_OPENING_MS) {
        return Outcome::AlreadyOpen;
    }
    OPEN_SINCE.set(Some(Date::now()));
    let result = navigator.share_with_data(data).await;
    OPEN_SINCE.set(None);
    match result.map_err(js_sys::Error::from) {
        Ok(_) => Outcome::Shared,
        Err(error) if error.name() == "AbortError" => Outcome::Cancelled,
        Err(_) => Outcome::Refused,
    }
}
