//! The lessons' list and How to play, a family at a time.

use longhouse_app::{Event, lessons};
use longhouse_rules::Family;

use super::{diagrams, form};
use crate::{
    dom::{self, ElementExt},
    modal,
    shared::Shared,
    theme::{family_name, family_named},
};

#[derive(Default)]
pub struct LearnView {
    /// The ids of the lessons that have been played through.
    pub done: Vec<&'static str>,
    pub is_dark: bool,
}

pub struct Learn(Shared<LearnView>);

impl Learn {
    pub fn new(send: fn(Event)) -> Self {
        dom::on_click("[data-lesson]", move |button| {
            send(Event::StartLesson(button.attribute("data-lesson")));
            modal::return_to_board();
        });
        let shown = Shared::new(LearnView::default());
        shown
            .listen(&dom::find("#learn fieldset"), "change", |view, _: &web_sys::Event| fill(view));
        Self(shown)
    }

    pub fn show(&self, family: Family, view: LearnView) {
        form::choose("subject", family_name(family));
        fill(&view);
        self.0.update(|shown| *shown = view);
    }
}

fn fill(view: &LearnView) {
    let (list, family) = (dom::find("#lessons"), family_named(&form::chosen("subject")));
    list.clear();
    for lesson in lessons::all().iter().filter(|lesson| lesson.family == family) {
        let row = dom::instantiate("#lesson-row");
        row.find("button").set("data-lesson", lesson.id);
        row.find(".name").set_text(lesson.title);
        row.find(".done").show(view.done.contains(&lesson.id));
        list.add(&row);
    }
    let guide = dom::find("#guide");
    guide.clear();
    guide.add(&dom::instantiate(&format!("#guide-{}", family_name(family))));
    diagrams::draw_all(&guide, view.is_dark);
}
