//! Light or dark, and the names by which the HTML and the styles know a family.

use longhouse_app::Theme;
use longhouse_rules::Family;
use web_sys::{Event, MediaQueryList};

use crate::ui::dom::{self, ElementExt};

thread_local! {
    static DARK_SCHEME: MediaQueryList = dom::media("(prefers-color-scheme: dark)");
}

pub fn on_system_change(listener: fn()) {
    DARK_SCHEME.with(|query| dom::listen(query, "change", move |_: &Event| listener()));
}

pub fn is_dark(theme: Theme) -> bool {
    match theme {
        Theme::System => DARK_SCHEME.with(MediaQueryList::matches),
        theme => theme == Theme::Dark,
    }
}

/// What the page is showing now.
pub fn is_page_dark() -> bool {
    dom::root().attribute("data-theme") == "dark"
}

pub fn family_name(family: Family) -> &'static str {
    match family {
        Family::Tafl => "tafl",
        Family::RuinLink => "ruinlink",
    }
}

pub fn family_named(name: &str) -> Family {
    if name == family_name(Family::RuinLink) { Family::RuinLink } else { Family::Tafl }
}
