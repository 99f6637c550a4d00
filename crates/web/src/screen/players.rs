//! The players' cards.

use longhouse_app::{Player, PlayerState, View};
use web_sys::Element;

use super::panel::Panel;
use crate::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct Players(Memo<([Player; 2], bool)>);

impl Panel for Players {
    fn show(&mut self, view: &View<'_>) {
        if let Some((players, face_to_face)) =
            self.0.changed((view.players.clone(), view.face_to_face))
        {
            for (card, player) in dom::find_all(".player").iter().zip(players) {
                fill_card(card, player);
            }
            name_resigner(players, *face_to_face);
        }
    }
}

fn fill_card(card: &Element, player: &Player) {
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

fn name_resigner(players: &[Player], face_to_face: bool) {
    let to_move = players.iter().find(|player| face_to_face && player.state == PlayerState::ToMove);
    let whose = to_move.map_or(String::new(), |player| format!(" as {}", player.name));
    dom::find("[data-command=resign]").set("data-confirm", &format!("Give up this game{whose}?"));
}
