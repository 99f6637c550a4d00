//! Everything around the board: theme, tabs, player cards, status line and buttons.

mod graph;
mod move_list;
mod notices;

use longhouse_app::{
    Activity, App, Availability, Command, Event, Player, PlayerState, Status, Theme, View,
};
use longhouse_rules::Family;
use move_list::MoveList;
use notices::Notices;
use serde::de::{Deserialize, IntoDeserializer, value};
use web_sys::{Element, KeyboardEvent};

use crate::{
    dialogs,
    dom::{self, ElementExt},
    page::dispatch,
    paint::Style,
};

pub const DARK_SCHEME: &str = "(prefers-color-scheme: dark)";

#[derive(Default)]
pub struct Screen {
    moves: MoveList,
    notices: Notices,
}

pub fn listen() {
    dom::on_click("[data-command]", |button| {
        if !button.has_attribute("aria-disabled") {
            dialogs::press(&button, Event::Command(command_of(&button)));
        }
    });
    dom::on_click("[data-switch]", |tab| {
        dispatch(Event::SwitchTo(family_named(&tab.attribute("data-switch"))))
    });
    dom::listen(&dom::document(), "keydown", step_by_key);
    graph::listen();
    move_list::listen();
    notices::listen();
}

/// Away from the board and from dialogs, the arrow keys step through the moves.
fn step_by_key(event: &KeyboardEvent) {
    let is_taken =
        event.default_prevented() || event.alt_key() || event.ctrl_key() || event.meta_key();
    let command = match event.key().as_str() {
        _ if is_taken || dialogs::is_any_open() => return,
        "ArrowLeft" => Command::Back,
        "ArrowRight" => Command::Forward,
        "Home" => Command::First,
        "End" => Command::Last,
        _ => return,
    };
    event.prevent_default();
    dispatch(Event::Command(command));
}

impl Screen {
    pub fn render(&mut self, app: &App, view: &View<'_>) {
        render_theme(view);
        render_status(&view.status);
        for (card, player) in dom::root().find_all(".player").iter().zip(&view.players) {
            render_player(card, player);
        }
        dom::find("#reminder").set_text(view.reminder);
        let to_move = view
            .players
            .iter()
            .find(|player| view.face_to_face && player.state == PlayerState::ToMove);
        let whose = to_move.map_or(String::new(), |player| format!(" as {}", player.name));
        dom::find("[data-command=resign]")
            .set("data-confirm", &format!("Give up this game{whose}?"));
        dom::find("#title").set_text(&view.title);
        dom::find("#lesson-offer").show(view.offers_lessons);
        self.notices.render(&view.notices);
        self.moves.render(view);
        graph::render(view);
        render_buttons(app);
    }
}

pub fn style(view: &View<'_>) -> Style {
    let is_dark = match view.settings.theme {
        Theme::System => dom::media(DARK_SCHEME).matches(),
        theme => theme == Theme::Dark,
    };
    Style { is_dark, has_coordinates: view.settings.coordinates }
}

fn render_theme(view: &View<'_>) {
    let (root, family) = (dom::root(), family_name(view.game.variant().family()));
    let theme = if style(view).is_dark { "dark" } else { "light" };
    if root.attribute("data-family") != family || root.attribute("data-theme") != theme {
        root.set("data-family", family);
        root.set("data-theme", theme);
        for tab in root.find_all("[data-switch]") {
            tab.set("aria-pressed", &(tab.attribute("data-switch") == family).to_string());
        }
        let background = dom::window()
            .get_computed_style(&root)
            .ok()
            .flatten()
            .map(|style| style.get_property_value("--page"));
        dom::find("meta[name=theme-color]")
            .set_or_remove("content", background.and_then(Result::ok).as_deref());
    }
    root.flag("data-face-to-face", view.face_to_face);
    root.set(
        "data-activity",
        match view.activity {
            Activity::Play => "play",
            Activity::Review => "review",
            Activity::Explore => "explore",
            Activity::Retry => "retry",
            Activity::Lesson => "lesson",
        },
    );
}

fn render_status(status: &Status) {
    let line = dom::find("#status");
    line.flag("data-warning", status.is_warning);
    line.find("strong").set_text(&status.lead);
    line.find("span").set_text(&status.detail);
}

fn render_player(card: &Element, player: &Player) {
    let (state, words) = match player.state {
        PlayerState::Waiting => ("waiting", ""),
        PlayerState::ToMove => ("to-move", "To move"),
        PlayerState::Thinking => ("thinking", "Thinking"),
        PlayerState::Winner => ("winner", "Winner"),
    };
    card.set("data-state", state);
    card.set("data-plays", player.piece.name());
    card.find(".name").set_text(&player.name);
    card.find(".detail").set_text(&player.detail);
    card.find(".state").set_text(words);
    card.find(".count b").set_text(&player.count.to_string());
}

/// A disabled button keeps the focus; one that disappears passes it to the board.
fn render_buttons(app: &App) {
    let focused = dom::document().active_element();
    for button in dom::root().find_all("[data-command]") {
        let availability = app.availability(command_of(&button));
        button.show(availability != Availability::Hidden);
        button.set_or_remove(
            "aria-disabled",
            (availability == Availability::Disabled).then_some("true"),
        );
    }
    if focused.is_some_and(|focused| focused.has_attribute("hidden")) {
        focus_board();
    }
}

pub fn focus_board() {
    if let Ok(Some(cursor)) = dom::root().query_selector("#squares [tabindex='0']") {
        cursor.take_focus();
    }
}

fn command_of(button: &Element) -> Command {
    let name = button.attribute("data-command");
    let command: Result<_, value::Error> = Command::deserialize(name.as_str().into_deserializer());
    command.unwrap_or_else(|_| panic!("no command is called {name}"))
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
