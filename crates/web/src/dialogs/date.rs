//! Dates as the dialogs show them.

use js_sys::{Array, Date, Intl::DateTimeFormat, Object, Reflect};
use longhouse_app::Millis;
use wasm_bindgen::{JsValue, UnwrapThrowExt};

thread_local! {
    /// Slow to make, and a list has many dates.
    static FORMAT: DateTimeFormat = {
        let options = Object::new();
        Reflect::set(&options, &"dateStyle".into(), &"medium".into()).unwrap_throw();
        DateTimeFormat::new(&Array::of1(&"en-GB".into()), &options)
    };
}

/// A day as `25 Dec 2026`, in the reader's time zone. Empty for a time that no calendar has.
pub fn day(time: Millis) -> String {
    let date = Date::new(&(time as f64).into());
    let text = FORMAT.with(DateTimeFormat::format).call1(&JsValue::NULL, &date);
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}
