//! The review's graph of winning chances, which is also a slider through the game.

use std::fmt::Write;

use longhouse_app::{Event, Mistake, Review, ReviewView, SceneView, Stage, words};
use web_sys::PointerEvent;

use super::panel::Panel;
use crate::ui::dom::{self, ElementExt};

pub struct Graph;

impl Graph {
    pub fn new(send: fn(Event)) -> Self {
        for name in ["pointerdown", "pointermove"] {
            dom::listen(&dom::find("#graph"), name, move |event: &PointerEvent| {
                if event.buttons() == 1 {
                    send(Event::ShowPly(ply_under(event)));
                }
            });
        }
        Self
    }
}

impl Panel for Graph {
    fn show(&mut self, stage: &Stage<'_>, scene: &SceneView<'_>) {
        if let SceneView::Review(view) = scene {
            draw(stage, view);
        }
    }
}

fn ply_under(event: &PointerEvent) -> usize {
    let graph = dom::find("#graph");
    let area = graph.get_bounding_client_rect();
    let plies: u32 = graph.attribute("aria-valuemax").parse().unwrap_or(0);
    let share = (f64::from(event.client_x()) - area.left()) / area.width();
    (share * f64::from(plies)).round() as usize
}

fn draw(stage: &Stage<'_>, view: &ReviewView<'_>) {
    let review = view.review;
    let (graph, plies, ply) = (dom::find("#graph"), stage.game.plies(), view.chosen_ply);
    graph.set("aria-valuemax", &plies.to_string());
    graph.set("aria-valuenow", &ply.to_string());
    graph.set("aria-valuetext", &words::graph_value(stage, view));
    graph.find("svg").set("viewBox", &format!("0 0 {} 100", plies.max(1)));
    graph.find(".cursor").set("d", &format!("M{ply} 0V100"));
    graph
        .find(".reviewed")
        .set("d", &format!("M0 0H{}V100H0Z", review.chances().len().saturating_sub(1)));
    graph.find(".chances").set("d", &area(review));
    for marks in graph.find_all("[data-grade]") {
        let (grade, is_own) = (marks.attribute("data-grade"), marks.has_attribute("data-own"));
        let is_wanted =
            |mistake: &&Mistake| mistake.grade() == grade && view.is_own(mistake) == is_own;
        marks.set("d", &dots(review, review.mistakes().iter().filter(is_wanted)));
    }
    dom::find("#computers-marks").show(view.own_side.is_some());

    let outlook = review.is_complete().then(|| words::outlook(stage, view));
    dom::find("#outlook").set_text(&outlook.unwrap_or_default());

    let progress = dom::find("#review-progress");
    progress.show(!review.is_complete());
    progress.set("max", &review.positions().to_string());
    progress.set("value", &review.chances().len().to_string());
}

/// The first side's share, from the bottom up.
fn area(review: &Review) -> String {
    let mut path = "M0 100".to_owned();
    for (ply, &chance) in review.chances().iter().enumerate() {
        write!(path, "L{ply} {}", height(chance)).ok();
    }
    path + "V100Z"
}

/// Tiny strokes, whose caps keep their shape however the graph is stretched. WebKit would stretch
/// those of a stroke with no length at all.
fn dots<'a>(review: &Review, mistakes: impl Iterator<Item = &'a Mistake>) -> String {
    let plies = mistakes.map(|mistake| mistake.ply + 1);
    plies.map(|ply| format!("M{ply} {}v.1", height(review.chances()[ply]).clamp(8, 92))).collect()
}

fn height(chance: u8) -> u8 {
    100u8.saturating_sub(chance)
}
