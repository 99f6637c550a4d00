//! Everything around the board: theme, tabs, player cards, status line and buttons.

mod buttons;
mod graph;
mod move_list;
mod notices;
mod pressed;
mod theme;

use buttons::Buttons;
use longhouse_app::{App, Command, Event, Notice, Player, PlayerState, Status, View};
use move_list::MoveList;
use theme::Look;
pub use theme::{family_name, family_named, style};
use web_sys::{Element, KeyboardEvent};

use crate::{
    dialogs,
    dom::{self, ElementExt},
    latest::Latest,
    page::dispatch,
};

#[derive(Default)]
pub struct Screen {
    look: Latest<Look>,
    status: Latest<Status>,
    captions: Latest<(String, &'static str)>,
    lesson_offer: Latest<bool>,
    notices: Latest<Vec<Notice>>,
    players: Latest<([Player; 2], bool)>,
    moves: MoveList,
    buttons: Buttons,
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
    pressed::listen();
    theme::listen();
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
    /// All but the players' cards and the move list, which cost a frame the most and can wait.
    pub fn render(&mut self, app: &App, view: &View<'_>) {
        if let Some(look) = self.look.news(Look::of(view)) {
            look.render();
        }
        if let Some(status) = self.status.news(view.status.clone()) {
            render_status(status);
        }
        if let Some((title, reminder)) = self.captions.news((view.title.clone(), view.reminder)) {
            dom::find("#title").set_text(title);
            dom::find("#reminder").set_text(reminder);
        }
        if let Some(&is_offered) = self.lesson_offer.news(view.offers_lessons) {
            dom::find("#lesson-offer").show(is_offered);
        }
        if let Some(current) = self.notices.news(view.notices.clone()) {
            notices::render(current);
        }
        self.buttons.render(app);
        graph::render(view);
    }

    pub fn render_players(&mut self, view: &View<'_>) {
        if let Some((players, face_to_face)) =
            self.players.news((view.players.clone(), view.face_to_face))
        {
            for (card, player) in dom::root().find_all(".player").iter().zip(players) {
                render_player(card, player);
            }
            name_resigner(players, *face_to_face);
        }
    }

    pub fn render_moves(&mut self, view: &View<'_>) {
        self.moves.render(view);
    }
}

fn name_resigner(players: &[Player], face_to_face: bool) {
    let to_move = players.iter().find(|player| face_to_face && player.state == PlayerState::ToMove);
    let whose = to_move.map_or(String::new(), |player| format!(" as {}", player.name));
    dom::find("[data-command=resign]").set("data-confirm", &format!("Give up this game{whose}?"));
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
    card.find(".count small").set_text(if player.count == 1 { "piece" } else { "pieces" });
}

pub fn focus_board() {
    if let Ok(Some(cursor)) = dom::root().query_selector("#squares [tabindex='0']") {
        cursor.take_focus();
    }
}
