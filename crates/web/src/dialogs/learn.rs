//! The lessons' list and How to play, a family at a time.

use longhouse_app::{App, Event, lessons};
use longhouse_rules::Family;

use super::{diagrams, form};
use crate::{
    dom::{self, ElementExt},
    page::{dispatch, with_page},
    screen::{self, family_name, family_named},
};

pub fn listen() {
    dom::on_click("[data-lesson]", |button| {
        dispatch(Event::StartLesson(button.attribute("data-lesson")));
        screen::focus_board();
    });
    dom::listen(&dom::find("#learn fieldset"), "change", |_: &web_sys::Event| {
        with_page(|page| fill(&page.app, family_named(&form::chosen("subject"))));
    });
}

pub fn fill(app: &App, family: Family) {
    form::choose("subject", family_name(family));
    let list = dom::find("#lessons");
    list.clear();
    for lesson in lessons::all().iter().filter(|lesson| lesson.family == family) {
        let row = dom::instantiate("#lesson-row");
        row.find("button").set("data-lesson", lesson.id);
        row.find(".name").set_text(lesson.title);
        row.find(".done").show(app.has_done(lesson.id));
        list.add(&row);
    }
    let guide = dom::find("#guide");
    guide.clear();
    guide.add(&dom::instantiate(&format!("#guide-{}", family_name(family))));
    diagrams::draw_all(&guide, screen::style(&app.view()).is_dark);
}
