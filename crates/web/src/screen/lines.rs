//! Lines of play to follow, and the engine's bar of chances.

use longhouse_app::{EngineView, Event, Gesture, LineButton, SceneView, Stage, Tint};
use web_sys::Element;

use super::panel::Panel;
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct Lines {
    lines: Memo<Vec<LineButton>>,
    engine: Memo<Option<EngineView>>,
}

impl Lines {
    pub fn new(send: fn(Event)) -> Self {
        dom::on_click("[data-line]", move |button| {
            let line = button.attribute("data-line").parse().unwrap_or(0);
            send(Event::Gesture(Gesture::FollowLine(line)));
        });
        Self::default()
    }
}

impl Panel for Lines {
    fn show(&mut self, _: &Stage<'_>, scene: &SceneView<'_>) {
        let (lines, engine) = match scene {
            SceneView::Review(review) => (review.lines.clone(), None),
            SceneView::Analysis(analysis) => {
                (analysis.lines.clone(), Some(analysis.engine.clone()))
            }
            _ => (Vec::new(), None),
        };
        if let Some(lines) = self.lines.changed(lines) {
            dom::find("#lines").flag("data-filled", !lines.is_empty());
            for (index, button) in dom::find_all("[data-line]").iter().enumerate() {
                fill(button, lines.get(index));
            }
        }
        if let Some(Some(engine)) = self.engine.changed(engine) {
            let bar = dom::find("#bar");
            bar.flag("data-known", engine.chance.is_some());
            engine.chance.inspect(|chance| bar.set_style("--chance", &format!("{chance}%")));
            dom::find("#caption").set_text(&engine.caption);
            dom::find("[data-command=toggle-engine]").set_text(engine.switch);
        }
    }
}

/// A button with no line keeps its place and the focus, since the next is soon there.
fn fill(button: &Element, line: Option<&LineButton>) {
    let moves = button.find(".one-line");
    moves.clear();
    button.set_or_remove("aria-disabled", line.is_none().then_some("true"));
    button.set_or_remove("data-tint", line.and_then(|line| line.tint).map(tint_name));
    button.find("b").set_text(line.map_or("–", |line| &line.label));
    let Some(line) = line else { return };
    for (index, mv) in line.moves.iter().enumerate() {
        moves.add_text(if index + 1 == line.steps { "mark" } else { "i" }, &format!("{mv} "));
    }
}

pub(super) fn tint_name(tint: Tint) -> &'static str {
    match tint {
        Tint::Advice => "advice",
        Tint::Good => "good",
        Tint::Mistake => "mistake",
        Tint::Blunder => "blunder",
        Tint::Drawn => "drawn",
    }
}
