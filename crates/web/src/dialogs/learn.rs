//! The lessons' list and How to play, a family at a time. Both are fetched when first wanted.

use longhouse_app::{Event, lessons, words};
use longhouse_rules::Family;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use super::{diagrams, form, try_again};
use crate::{
    browser::fetch,
    dialogs::modal,
    ui::{
        dom::{self, ElementExt},
        theme::{family_name, family_named},
    },
};

/// `on_loaded` is to call [`list_lessons`].
pub fn listen(send: fn(Event), on_loaded: fn()) {
    dom::on_click("[data-lesson]", move |button| {
        send(Event::StartLesson(button.attribute("data-lesson")));
        modal::return_to_board();
    });
    dom::listen(&dom::find("#learn fieldset"), "change", move |_: &web_sys::Event| {
        dom::find("#learn").set_or_remove("data-at", None);
        show(chosen_family(), on_loaded);
    });
}

pub fn show(family: Family, on_loaded: fn()) {
    form::choose("subject", family_name(family));
    dom::find("#learn").set("data-family", family_name(family));
    modal::clear_answers();
    for part in dom::find_all("#lessons, #guide") {
        part.clear();
    }
    spawn_local(async move {
        match load(family).await {
            _ if family != chosen_family() => {}
            Some(guide) => {
                on_loaded();
                show_guide(&guide);
            }
            None => {
                try_again::offer("#learn", words::LEARN_MISSING, move || show(family, on_loaded))
            }
        }
    });
}

/// Installs the lessons, and returns the guide.
async fn load(family: Family) -> Option<Element> {
    if lessons::all().is_empty() {
        lessons::install(&fetch::text(lessons::FILE).await?)?;
    }
    let guide = fetch::html(&format!("guide-{}.txt", family_name(family))).await?;
    guide.try_find(".diagram").map(|_| guide)
}

pub fn list_lessons(is_done: impl Fn(&str) -> bool) {
    let (list, family) = (dom::find("#lessons"), chosen_family());
    list.clear();
    for lesson in lessons::all().iter().filter(|lesson| lesson.family == family) {
        let row = dom::instantiate("#lesson-row");
        row.find("button").set("data-lesson", lesson.id);
        row.find(".name").set_text(lesson.title);
        row.flag("data-done", is_done(lesson.id));
        list.add(&row);
    }
    list.try_find("li:not([data-done])").inspect(|next| next.flag("data-next", true));
}

fn show_guide(guide: &Element) {
    let place = dom::find("#guide");
    place.clear();
    place.add(guide);
    diagrams::draw_all(guide);
    modal::scroll_to_start(&dom::find("#learn"));
}

/// `None` until Learn has been opened.
pub fn shown_family() -> Option<Family> {
    dom::find("#learn").get_attribute("data-family").map(|name| family_named(&name))
}

fn chosen_family() -> Family {
    family_named(&form::chosen("subject"))
}
