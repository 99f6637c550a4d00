//! The puzzle rating, the latest results, and the ways to other puzzles.

use longhouse_app::{PuzzleView, SceneView, Stage, words};

use super::panel::Panel;
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct PuzzlePanel(Memo<PuzzleView>);

impl Panel for PuzzlePanel {
    fn show(&mut self, _: &Stage<'_>, scene: &SceneView<'_>) {
        let SceneView::Puzzle(puzzle) = scene else { return };
        let Some(puzzle) = self.0.changed(puzzle.clone()) else { return };
        let (rating, before) = (puzzle.rating, puzzle.rating_before);
        dom::root().flag("data-solved", puzzle.is_over);
        dom::find("#study .heading").set("data-plays", puzzle.solver.name());
        dom::find("#standing .figure").set_text(&words::grouped(rating));
        let trend = dom::find("#standing .trend");
        trend.set_text(&words::change(before, rating));
        trend.flag("data-risen", rating > before);
        dom::find("#mistakes-due").show(puzzle.mistakes_due > 0);
        dom::find("#mistakes-due span").set_text(&puzzle.mistakes_due.to_string());
        for choice in dom::find_all("#themes [data-visit]") {
            let is_chosen =
                choice.attribute("data-visit").rsplit('=').next() == Some(puzzle.course);
            choice.set_or_remove("aria-current", is_chosen.then_some("true"));
        }
        let latest = dom::find("#latest");
        latest.clear();
        for &is_solved in &puzzle.latest {
            latest.add(&dom::instantiate(if is_solved { "#solved" } else { "#missed" }));
        }
    }
}
