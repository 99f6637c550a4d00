//! The buttons and keys that stand for the app's commands, or lead to one of its places.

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
pub struct Buttons(Vec<(Element, Command, Memo<Availability>)>);

impl Buttons {
    pub fn new(send: fn(Event)) -> Self {
        dom::on_click("[data-command]", move |button| press(&button, send));
        dom::on_click("[data-visit]", move |button| {
            send(Event::FollowLink(button.attribute("data-visit")));
            focus::board();
        });
        dom::listen(&dom::document(), "keydown", move |event| step_by_key(event, send));
        let entry = |button: Element| (button.clone(), command_of(&button), Memo::default());
        Self(dom::find_all("[data-command]").into_iter().map(entry).collect())
    }

    /// A disabled button keeps the focus; one that disappears passes it to the board.
    pub fn show(&mut self, availability_of: impl Fn(Command) -> Availability) {
        for (button, command, shown) in &mut self.0 {
            let Some(&availability) = shown.changed(availability_of(*command)) else { continue };
            let has_focus = dom::document().active_element().as_ref() == Some(button);
            // The main links stay, and one is hidden only where it has led already.
            button
                .show(availability != Availability::Hidden || button.has_attribute("data-section"));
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
fn step_by_key(event: &KeyboardEvent, send: fn(Event)) {
    let is_taken =
        event.default_prevented() || event.alt_key() || event.ctrl_key() || event.meta_key();
    let is_analysing = || dom::root().attribute("data-activity") == "explore";
    let is_in_field = dom::target_within(event, "select").is_some();
    let command = match event.key().as_str() {
        _ if is_taken || is_in_field || modal::is_any_open() => return,
        "ArrowLeft" => Command::Back,
        "ArrowRight" => Command::Forward,
        "ArrowUp" if is_analysing() => Command::PreviousVariation,
        "ArrowDown" if is_analysing() => Command::NextVariation,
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
