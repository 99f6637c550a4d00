//! The review's graph of winning chances, which is also a slider through the game.

use std::fmt::Write;

use longhouse_app::{Event, ReviewView, SceneView, Stage, words};
use web_sys::PointerEvent;

use super::panel::Panel;
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct Graph {
    findings: Memo<Findings>,
}

/// The curve, each mark's ply and grade, and whether that is all.
type Findings = (String, Vec<(usize, bool)>, bool);

impl Graph {
    pub fn new(send: fn(Event)) -> Self {
        for name in ["pointerdown", "pointermove"] {
            dom::listen(&dom::find("#graph"), name, move |event: &PointerEvent| {
                if event.buttons() == 1 {
                    send(Event::ShowPly(ply_under(event)));
                }
            });
        }
        Self::default()
    }
}

impl Panel for Graph {
    fn show(&mut self, stage: &Stage<'_>, scene: &SceneView<'_>) {
        let SceneView::Review(view) = scene else { return };
        let (review, plies) = (view.review, stage.game.plies().max(1));
        let marks = review.mistakes().iter().map(|it| (it.ply, it.is_blunder));
        let findings = (curve(view), marks.collect(), review.is_complete());
        if let Some((curve, ..)) = self.findings.changed(findings) {
            draw(view, curve, plies);
        }
        let graph = dom::find("#graph");
        graph.set("aria-valuemax", &stage.game.plies().to_string());
        graph.set("aria-valuenow", &view.chosen_ply.to_string());
        graph.set("aria-valuetext", &words::graph_value(stage, view));
        graph.find("svg").set("viewBox", &format!("0 0 {plies} 100"));
        graph.find(".cursor").set("d", &format!("M{} 0V100", view.chosen_ply));
        graph.find("#outlook").set_text(&words::outlook(stage, view));
    }
}

fn ply_under(event: &PointerEvent) -> usize {
    let graph = dom::find("#graph");
    let area = graph.get_bounding_client_rect();
    let plies: u32 = graph.attribute("aria-valuemax").parse().unwrap_or(0);
    let share = (f64::from(event.client_x()) - area.left()) / area.width();
    (share * f64::from(plies)).round() as usize
}

fn draw(view: &ReviewView<'_>, curve: &str, plies: usize) {
    let (review, marks) = (view.review, dom::find("#marks"));
    dom::find("#graph .curve").set("d", curve);
    dom::find("#graph .area").set("d", &format!("{curve}V100H0Z"));
    marks.clear();
    for mistake in review.mistakes() {
        let (mark, ply) = (marks.add_text("i", ""), mistake.ply + 1);
        mark.set("data-grade", mistake.grade());
        mark.flag("data-own", view.is_own(mistake));
        mark.set_style("left", &format!("{}%", 100 * ply / plies));
        mark.set_style("bottom", &format!("{}%", view.chance(ply).unwrap_or(0)));
    }
    dom::find("#reviewing").show(!review.is_complete());
    let progress = dom::find("#reviewing progress");
    let (studied, positions) = review.progress();
    progress.set("max", &positions.to_string());
    progress.set("value", &studied.to_string());
}

/// As far as the review has come. The box is a unit wide for each ply, and 100 high.
fn curve(view: &ReviewView<'_>) -> String {
    let mut path = format!("M0 {}", 100 - view.chance(0).unwrap_or(0));
    for (ply, chance) in (1..).map_while(|ply| Some((ply, view.chance(ply)?))) {
        write!(path, "L{ply} {}", 100 - chance).ok();
    }
    path
}
