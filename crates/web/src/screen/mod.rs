//! Everything around the board: theme, tabs, player cards, status line and buttons.

mod buttons;
mod graph;
mod move_list;
mod notices;

use buttons::Buttons;
use longhouse_app::{Activity, App, Command, Event, Player, PlayerState, Status, Theme, View};
use longhouse_rules::Family;
use move_list::MoveList;
use notices::Notices;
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
    buttons: Buttons,
    /// As last rendered. Every look at the DOM is a call out of WebAssembly, and most find no change.
    players: Option<[Player; 2]>,
}

pub fn listen() {
    dom::on_click("[data-switch]", |tab| {
        dispatch(Event::SwitchTo(family_named(&tab.attribute("data-switch"))))
    });
    dom::listen(&dom::document(), "keydown", step_by_key);
    buttons::listen();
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
        self.buttons.render(app);
        graph::render(view);
    }

    /// The players' cards and the move list, which cost a frame the most and can wait for the next.
    pub fn render_commentary(&mut self, view: &View<'_>) {
        if self.players.replace(view.players.clone()).as_ref() != Some(&view.players) {
            for (card, player) in dom::root().find_all(".player").iter().zip(&view.players) {
                render_player(card, player);
            }
        }
        self.moves.render(view);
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

pub fn focus_board() {
    if let Ok(Some(cursor)) = dom::root().query_selector("#squares [tabindex='0']") {
        cursor.take_focus();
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
