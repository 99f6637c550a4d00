//! Dates in the reader's time zone.

use js_sys::{Array, Date, Intl::DateTimeFormat, Object, Reflect};
use longhouse_app::Millis;
use longhouse_rules::record;
use wasm_bindgen::{JsValue, UnwrapThrowExt};

thread_local! {
    /// Slow to make, and a list has many dates.
    static FORMAT: DateTimeFormat = {
        let options = Object::new();
        Reflect::set(&options, &"dateStyle".into(), &"medium".into()).unwrap_throw();
        DateTimeFormat::new(&Array::of1(&"en-GB".into()), &options)
    };
}

/// A day as `25 Dec 2026`, which stays on one line. Empty for a time that no calendar has.
pub fn day(time: Millis) -> String {
    let date = Date::new(&(time as f64).into());
    let text = FORMAT.with(DateTimeFormat::format).call1(&JsValue::NULL, &date);
    text.ok().and_then(|text| text.as_string()).unwrap_or_default().replace(' ', "\u{a0}")
}

/// A day as game records have it.
pub fn for_record(time: Millis) -> Option<String> {
    let date = Date::new(&(time as f64).into());
    let is_valid = !date.get_time().is_nan();
    is_valid.then(|| record::date(date.get_full_year(), date.get_month() + 1, date.get_date()))
}

/// How far the reader's clock is ahead of UTC.
pub fn minutes_east() -> i32 {
    -Date::new_0().get_timezone_offset() as i32
}
