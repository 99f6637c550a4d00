//! The analysis's dialog for a move, and the editor's for the position as text.

use longhouse_app::{
    Event, Gesture,
    words::{self, Copied},
};
use longhouse_rules::{Position, tree::Tree};
use wasm_bindgen_futures::spawn_local;

use super::{form, share};
use crate::ui::dom::{self, ElementExt};

pub fn listen(send: fn(Event)) {
    let text = |selector| form::text_area(selector).value();
    dom::listen(&dom::find("#comment"), "input", move |_: &web_sys::Event| {
        send(Event::Gesture(Gesture::Comment(text("#comment"))));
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

pub fn show_move(tree: &Tree) {
    dom::find("#edit-move-title").set_text(&words::tree_move(tree, tree.current(), true));
    form::text_area("#comment").set_value(tree.comment(tree.current()));
}

pub fn show_position(position: &Position) {
    form::text_area("#position").set_value(&position.to_string());
}
