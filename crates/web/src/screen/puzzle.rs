//! How far a puzzle has come, the rating, the latest results, and the ways to other puzzles.

use longhouse_app::{PuzzleView, SceneView, Stage, words};

use super::{panel::Panel, result::fill_rating};
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct PuzzlePanel(Memo<Box<PuzzleView>>);

impl Panel for PuzzlePanel {
    fn show(&mut self, _: &Stage<'_>, scene: &SceneView<'_>) {
        let SceneView::Puzzle(puzzle) = scene else { return };
        let Some(puzzle) = self.0.changed(puzzle.clone()) else { return };
        dom::root().flag("data-solved", puzzle.is_over);
        show_steps(puzzle);
        fill_rating(&dom::find("#standing"), &puzzle.rating);
        for count in dom::find_all(".mistakes-due") {
            count.set_text(&words::mistakes_due(puzzle.mistakes_due));
        }
        for choice in dom::find_all("#themes [data-visit]") {
            let is_chosen = choice.attribute("data-visit") == puzzle.course_link;
            choice.set_or_remove("aria-current", is_chosen.then_some("true"));
        }
        let latest = dom::find("#latest");
        latest.clear();
        for &is_solved in &puzzle.latest {
            latest.add(&dom::instantiate(if is_solved { "#solved" } else { "#missed" }));
        }
    }
}

fn show_steps(puzzle: &PuzzleView) {
    let ([found, all], line) = (puzzle.steps, dom::find("#steps-made"));
    line.fill(&[("b", &words::puzzle_step(puzzle.steps)), (".detail", &puzzle.role)]);
    let segments = line.find(".segments");
    segments.clear();
    (0..all).for_each(|step| segments.add_text("i", "").flag("data-done", step < found));
}
