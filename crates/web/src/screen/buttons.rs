//! The buttons that stand for the app's commands.

use longhouse_app::{App, Availability, Command, Event};
use serde::de::{Deserialize, IntoDeserializer, value};
use web_sys::Element;

use crate::{
    dialogs,
    dom::{self, ElementExt},
    latest::Latest,
};

/// Each with the state that it was last given. A notice's button is not among them: it comes and
/// goes with its notice.
pub struct Buttons(Vec<(Element, Command, Latest<Availability>)>);

pub fn listen() {
    dom::on_click("[data-command]", |button| {
        if !button.has_attribute("aria-disabled") {
            dialogs::press(&button, Event::Command(command_of(&button)));
        }
    });
}

impl Default for Buttons {
    fn default() -> Self {
        let buttons = dom::root().find_all("[data-command]").into_iter();
        Self(
            buttons
                .map(|button| (button.clone(), command_of(&button), Latest::default()))
                .collect(),
        )
    }
}

impl Buttons {
    /// A disabled button keeps the focus; one that disappears passes it to the board.
    pub fn render(&mut self, app: &App) {
        for (button, command, shown) in &mut self.0 {
            let Some(&availability) = shown.news(app.availability(*command)) else { continue };
            let has_focus = dom::document().active_element().as_ref() == Some(button);
            button.show(availability != Availability::Hidden);
            let is_disabled = availability == Availability::Disabled;
            button.set_or_remove("aria-disabled", is_disabled.then_some("true"));
            if has_focus && availability == Availability::Hidden {
                super::focus_board();
            }
        }
    }
}

fn command_of(button: &Element) -> Command {
    let name = button.attribute("data-command");
    let command: Result<_, value::Error> = Command::deserialize(name.as_str().into_deserializer());
    command.unwrap_or_else(|_| panic!("no command is called {name}"))
}
