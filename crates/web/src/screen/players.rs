//! The players' cards.

use longhouse_app::{Player, PlayerState, SceneView, Stage, words};
use web_sys::Element;

use super::panel::Panel;
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct Players(Memo<([Player; 2], String)>);

impl Panel for Players {
    fn show(&mut self, _: &Stage<'_>, scene: &SceneView<'_>) {
        let SceneView::Play(view) = scene else { return };
        if let Some((players, question)) =
            self.0.changed((view.players.clone(), words::resign_question(view)))
        {
            for (card, player) in dom::find_all(".player").iter().zip(players) {
                fill_card(card, player);
            }
            dom::find("[data-command=resign]").set("data-confirm", question);
        }
    }
}

fn fill_card(card: &Element, player: &Player) {
    let state = match player.state {
        PlayerState::Waiting => "waiting",
        PlayerState::ToMove => "to-move",
        PlayerState::Thinking => "thinking",
        PlayerState::Winner => "winner",
    };
    card.set("data-state", state);
    card.set("data-plays", player.piece.name());
    card.find(".name").set_text(&player.name);
    card.find(".detail").set_text(&player.detail);
    card.find(".state").set_text(words::player_state(player.state));
    card.find(".count b").set_text(&player.count.to_string());
    card.find(".count small").set_text(words::pieces(player.count));
}
