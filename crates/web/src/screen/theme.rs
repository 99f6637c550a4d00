//! The attributes of the root element, by which the styles choose colours and layout.

use longhouse_app::{Activity, Event, Theme, View};
use longhouse_rules::Family;
use web_sys::MediaQueryList;

use crate::{
    dom::{self, ElementExt},
    page::dispatch,
    paint::Style,
};

thread_local! {
    static DARK_SCHEME: MediaQueryList = dom::media("(prefers-color-scheme: dark)");
}

#[derive(PartialEq)]
pub struct Look {
    family: Family,
    is_dark: bool,
    activity: Activity,
    face_to_face: bool,
}

pub fn listen() {
    DARK_SCHEME
        .with(|query| dom::listen(query, "change", |_: &web_sys::Event| dispatch(Event::Wake)));
}

impl Look {
    pub fn of(view: &View<'_>) -> Self {
        Self {
            family: view.game.variant().family(),
            is_dark: style(view).is_dark,
            activity: view.activity,
            face_to_face: view.face_to_face,
        }
    }

    pub fn render(&self) {
        let (root, family) = (dom::root(), family_name(self.family));
        root.set("data-family", family);
        root.set("data-theme", if self.is_dark { "dark" } else { "light" });
        root.flag("data-face-to-face", self.face_to_face);
        root.set("data-activity", activity_name(self.activity));
        for tab in root.find_all("[data-switch]") {
            tab.set("aria-pressed", &(tab.attribute("data-switch") == family).to_string());
        }
        let styles = dom::window().get_computed_style(&root).ok().flatten();
        let background = styles.and_then(|styles| styles.get_property_value("--page").ok());
        dom::find("meta[name=theme-color]").set_or_remove("content", background.as_deref());
    }
}

pub fn style(view: &View<'_>) -> Style {
    let is_dark = match view.settings.theme {
        Theme::System => DARK_SCHEME.with(MediaQueryList::matches),
        theme => theme == Theme::Dark,
    };
    Style { is_dark, has_coordinates: view.settings.coordinates }
}

fn activity_name(activity: Activity) -> &'static str {
    match activity {
        Activity::Play => "play",
        Activity::Review => "review",
        Activity::Explore => "explore",
        Activity::Retry => "retry",
        Activity::Lesson => "lesson",
    }
}

/// A family as the HTML and the styles spell it.
pub fn family_name(family: Family) -> &'static str {
    match family {
        Family::Tafl => "tafl",
        Family::RuinLink => "ruinlink",
    }
}

pub fn family_named(name: &str) -> Family {
    if name == family_name(Family::RuinLink) { Family::RuinLink } else { Family::Tafl }
}
