//! The system's share sheet.

use js_sys::Reflect;
use web_sys::ShareData;

use crate::ui::dom;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Shared,
    /// The player closed the sheet.
    Cancelled,
    /// There is no sheet, or it would not take this.
    Refused,
}

pub async fn offer(data: &ShareData) -> Outcome {
    let navigator = dom::window().navigator();
    if Reflect::get(&navigator, &"share".into()).is_ok_and(|share| share.is_undefined()) {
        return Outcome::Refused;
    }
    match navigator.share_with_data(data).await.map_err(js_sys::Error::from) {
        Ok(_) => Outcome::Shared,
        Err(error) if error.name() == "AbortError" => Outcome::Cancelled,
        Err(_) => Outcome::Refused,
    }
}
