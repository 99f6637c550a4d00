//! The buttons and keys that stand for the app's commands, or lead to one of its places.

use std::{cell::Cell, rc::Rc};

use longhouse_app::{Availability, Command, Event};
use serde::de::{Deserialize, IntoDeserializer, value};
use web_sys::{Element, KeyboardEvent};

use crate::{
    board::focus,
    dialogs::modal,
    ui::{
        dom::{self, ElementExt},
        memo::Memo,
    },
};

/// Each with the state that it was last given. A notice's button is not among them: it comes and
/// goes with its notice.
pub struct Buttons {
    all: Vec<(Element, Command, Memo<Availability>)>,
    /// Whether up and down go from one variation to another. Otherwise they scroll.
    has_variations: Rc<Cell<bool>>,
}

impl Buttons {
    pub fn new(send: fn(Event)) -> Self {
        dom::on_click("[data-command]", move |button| press(&button, send));
        dom::on_click("[data-visit]", move |button| {
            send(Event::FollowLink(button.attribute("data-visit")));
            focus::board();
        });
        let has_variations = Rc::new(Cell::new(false));
        let branches = has_variations.clone();
        dom::listen(&dom::document(), "keydown", move |key| step_by_key(key, branches.get(), send));
        let entry = |button: Element| (button.clone(), command_of(&button), Memo::default());
        Self {
            all: dom::find_all("[data-command]").into_iter().map(entry).collect(),
            has_variations,
        }
    }

    /// A disabled button keeps the focus; one that disappears passes it to the board.
    pub fn show(&mut self, availability_of: impl Fn(Command) -> Availability) {
        self.has_variations.set(availability_of(Command::NextVariation) != Availability::Hidden);
        for (button, command, shown) in &mut self.all {
            let Some(&availability) = shown.changed(availability_of(*command)) else { continue };
            let has_focus = dom::document().active_element().as_ref() == Some(button);
            button.show(availability != Availability::Hidden);
            let is_disabled = availability == Availability::Disabled;
            button.set_or_remove("aria-disabled", is_disabled.then_some("true"));
            if has_focus && availability == Availability::Hidden {
                focus::board();
            }
        }
    }
}

fn press(button: &Element, send: fn(Event)) {
    if button.has_attribute("aria-disabled") {
        return;
    }
    modal::confirm_and_send(button, Event::Command(command_of(button)), send);
    if button.has_attribute("data-to-board") {
        focus::board();
    }
}

/// Away from the board and from dialogs, the arrow keys step through the moves.
fn step_by_key(event: &KeyboardEvent, has_variations: bool, send: fn(Event)) {
    let is_taken =
        event.default_prevented() || event.alt_key() || event.ctrl_key() || event.meta_key();
    let is_in_field = dom::target_within(event, "select").is_some();
    let command = match event.key().as_str() {
        _ if is_taken || is_in_field || modal::is_any_open() => return,
        "ArrowLeft" => Command::PreviousMove,
        "ArrowRight" => Command::NextMove,
        "ArrowUp" if has_variations => Command::PreviousVariation,
        "ArrowDown" if has_variations => Command::NextVariation,
        "Home" => Command::First,
        "End" => Command::Last,
        _ => return,
    };
    event.prevent_default();
    send(Event::Command(command));
}

fn command_of(button: &Element) -> Command {
    let name = button.attribute("data-command");
    let command: Result<_, value::Error> = Command::deserialize(name.as_str().into_deserializer());
    command.unwrap_or_else(|_| panic!("no command is called {name}"))
}
