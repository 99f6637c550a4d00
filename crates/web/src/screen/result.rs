//! The result card, around the status line.

use longhouse_app::{ByLink, ResultCard, SceneView, Stage};

use super::panel::Panel;
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct ResultPanel(Memo<(ResultCard, bool)>);

impl Panel for ResultPanel {
    /// With no result its parts are emptied, not hidden: a live region has to be there beforehand.
    fn show(&mut self, _: &Stage<'_>, scene: &SceneView<'_>) {
        let shown = match scene {
            SceneView::Play(play) => {
                (play.result.clone().unwrap_or_default(), play.by_link == Some(ByLink::Unsent))
            }
            _ => Default::default(),
        };
        self.0.changed(shown).into_iter().for_each(fill);
    }
}

fn fill((card, is_unsent): &(ResultCard, bool)) {
    let [rematch, swapped] = &card.next_opponents;
    let texts = [
        ("#headline", &card.headline),
        (".name", &card.rating_name),
        (".figure", &card.rating),
        (".trend", &card.change),
        ("[data-command=rematch] small", rematch),
        ("[data-command=swap-sides] small", swapped),
        ("[data-command=stronger] small", &card.stronger),
    ];
    let report = dom::find("#report");
    texts.into_iter().for_each(|(part, text)| report.find(part).set_text(text));
    report.find(".note").set_text(card.note);
    report.find(".trend").flag("data-risen", card.has_risen);
    let leads = card.stronger.is_empty() && !is_unsent;
    report.find("[data-command=rematch]").set_or_remove("class", leads.then_some("primary"));
    let feats = report.find("#feats");
    feats.clear();
    card.feats.iter().for_each(|feat| drop(feats.add_text("span", feat)));
}
