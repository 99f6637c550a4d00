//! The analysis's dialogs for a move and for its name, and the editor's for the position as text.

use longhouse_app::{
    AnalysisView, Event, Gesture,
    words::{self, Copied},
};
use longhouse_rules::Position;
use wasm_bindgen_futures::spawn_local;

use super::{form, modal, share};
use crate::ui::dom::{self, ElementExt};

const NAME: &str = "#analysis-name input";

pub fn listen(send: fn(Event)) {
    let text = |selector| form::text_area(selector).value();
    dom::listen(&dom::find("#comment"), "input", move |_: &web_sys::Event| {
        send(Event::Gesture(Gesture::Comment(text("#comment"))));
    });
    dom::listen(&dom::find("#edit-move"), "close", move |_: &web_sys::Event| {
        send(Event::Gesture(Gesture::StopTyping));
    });
    form::on_submit("#analysis-name form", move || {
        send(Event::Gesture(Gesture::Name(form::input(NAME).value())));
        modal::return_to_board();
    });
    form::on_submit("#as-text form", move || {
        send(Event::Gesture(Gesture::Paste(text("#position"))))
    });
    dom::on_click("#copy-position", move |_| {
        spawn_local(share::copy(text("#position"), Copied::Position));
    });
    // What is pasted should replace it.
    dom::listen(&dom::find("#position"), "focus", |_: &web_sys::Event| {
        form::text_area("#position").select();
    });
}

pub fn show_analysis(&AnalysisView { name, tree, .. }: &AnalysisView<'_>) {
    form::input(NAME).set_value(name);
    dom::find("#edit-move-title").set_text(&words::tree_move(tree, tree.current(), true));
    form::text_area("#comment").set_value(tree.comment(tree.current()));
}

pub fn show_position(position: &Position) {
    form::text_area("#position").set_value(&position.to_string());
}
