//! Each side's accuracy, on the result and in the review, and the review's key moments.

use longhouse_app::{Accuracy, Event, Moment, SceneView, Stage};

use super::{lines::tint_name, panel::Panel};
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct Summary {
    accuracy: Memo<Vec<Accuracy>>,
    moments: Memo<Vec<Moment>>,
}

impl Summary {
    pub fn new(send: fn(Event)) -> Self {
        dom::on_click("[data-moment]", move |row| {
            send(Event::ShowPly(row.attribute("data-moment").parse().unwrap_or(0)));
        });
        Self::default()
    }
}

impl Panel for Summary {
    fn show(&mut self, _: &Stage<'_>, scene: &SceneView<'_>) {
        let accuracy = match scene {
            SceneView::Play(play) => &play.accuracy,
            SceneView::Review(review) => &review.accuracy,
            _ => return,
        };
        self.accuracy.changed(accuracy.clone()).into_iter().for_each(|it| fill_accuracy(it));
        let SceneView::Review(view) = scene else { return };
        self.moments.changed(view.moments.clone()).into_iter().for_each(|it| fill_moments(it));
        dom::find("#panel").flag("data-summary", view.is_summary && view.review.is_complete());
        for (row, moment) in dom::find_all("[data-moment]").iter().zip(&view.moments) {
            let is_chosen = !view.is_summary && moment.ply == view.chosen_ply;
            row.set_or_remove("aria-current", is_chosen.then_some("true"));
        }
    }
}

fn fill_accuracy(sides: &[Accuracy]) {
    let card = dom::find("#accuracy");
    card.show(!sides.is_empty());
    let own = sides.iter().find(|side| side.is_own).map(|it| format!("Accuracy {}%", it.percent));
    dom::find("#own-accuracy").set_text(&own.unwrap_or_default());
    for (index, place) in card.find_all("p").iter().enumerate() {
        place.show(index < sides.len());
        if let Some(Accuracy { name, piece, percent, .. }) = sides.get(index) {
            let percent = format!("{percent}%");
            place.set("data-plays", piece.name());
            place.set_style("--accuracy", &percent);
            place.fill(&[(".name", name), ("b", &percent)]);
        }
    }
}

fn fill_moments(moments: &[Moment]) {
    let list = dom::find("#moments div");
    dom::find("#moments").show(!moments.is_empty());
    list.clear();
    for Moment { ply, grade, player, number, title, cost } in moments {
        let row = dom::instantiate("#moment");
        row.set("data-moment", &ply.to_string());
        row.set("data-tint", tint_name(*grade));
        row.find("i").set("aria-label", tint_name(*grade));
        let token = row.find(".token");
        token.show(player.is_some());
        if let Some((name, piece)) = player {
            token.set("aria-label", name);
            token.set("data-plays", piece.name());
        }
        row.fill(&[(".number", number), (".title", title), (".cost", cost)]);
        list.add(&row);
    }
}
