//! The puzzle rating, the latest results, and the ways to other puzzles.

use longhouse_app::{Event, PuzzleView, View, words};

use super::panel::Panel;
use crate::{
    dom::{self, ElementExt},
    focus,
    memo::Memo,
};

#[derive(Default)]
pub struct PuzzlePanel(Memo<Option<PuzzleView>>);

impl PuzzlePanel {
    pub fn new(send: fn(Event)) -> Self {
        dom::on_click("[data-visit]", move |button| {
            send(Event::FollowLink(button.attribute("data-visit")));
            focus::board();
        });
        Self::default()
    }
}

impl Panel for PuzzlePanel {
    fn show(&mut self, view: &View<'_>) {
        let Some(Some(puzzle)) = self.0.changed(view.puzzle.clone()) else { return };
        let (rating, before) = (puzzle.rating, puzzle.rating_before);
        dom::root().flag("data-solved", puzzle.is_over);
        dom::find("#study .heading").set("data-plays", puzzle.solver.name());
        dom::find("#standing .figure").set_text(&words::grouped(rating));
        let trend = dom::find("#standing .trend");
        trend.set_text(&if rating == before {
            String::new()
        } else {
            words::change(before, rating)
        });
        trend.flag("data-risen", rating > before);
        dom::find("#mistakes-due").set_text(&puzzle.mistakes_due.to_string());
        let latest = dom::find("#latest");
        latest.clear();
        for &is_solved in &puzzle.latest {
            latest.add(&dom::instantiate(if is_solved { "#solved" } else { "#missed" }));
        }
    }
}
