//! The move list. Only what changed is touched, and the browser lays out only the blocks in
//! sight, so the 1,500th move costs what the first did.

use longhouse_app::{Event, Mistake, ReviewView, SceneView, Stage, side_title, words};
use longhouse_rules::{Game, Move, Position, Reason};
use web_sys::Element;

use super::panel::Panel;
use crate::ui::dom::{self, ElementExt};

/// Numbered rows, of two plies each, in a block.
const BLOCK: usize = 25;
/// In pixels, between the current entry and the edge of its list.
const MARGIN: f64 = 6.0;

#[derive(Default)]
pub struct MoveList {
    start: Option<Position>,
    entries: Vec<(Move, Element)>,
    marked: Vec<Mistake>,
    has_times: bool,
    current: Option<Element>,
}

impl Panel for MoveList {
    fn show(&mut self, stage: &Stage<'_>, scene: &SceneView<'_>) {
        let review = match scene {
            SceneView::Review(review) => Some(review),
            // It shows its tree instead.
            SceneView::Analysis(_) => return,
            SceneView::Play(_)
            | SceneView::Retry(_)
            | SceneView::Puzzle(_)
            | SceneView::Lesson(_)
            | SceneView::Editor(_)
            | SceneView::LinkConflict
            | SceneView::Loading => None,
        };
        let (list, game) = (dom::find("#moves"), stage.game);
        let same_start = self.start.replace(*game.start()) == Some(*game.start());
        if !same_start {
            name_columns(game.start());
        }
        let kept = self
            .entries
            .iter()
            .zip(game.moves())
            .take_while(|((old, _), new)| same_start && old == new)
            .count();
        self.truncate(kept);

        for (index, turn) in game.turns().iter().enumerate().skip(kept) {
            let entry = entry(game, index);
            row_for(&list, index).add(&entry);
            self.entries.push((turn.mv, entry));
        }
        self.mark_mistakes(review);
        self.mark_times(review, game);
        self.mark_current(review.map_or(stage.ply, |review| review.chosen_ply));
    }
}

impl MoveList {
    pub fn new(send: fn(Event)) -> Self {
        dom::on_resize(&dom::find("#moves"), || keep_current_in_sight("#moves"));
        dom::on_click("[data-ply]", move |entry| {
            send(Event::ShowPly(entry.attribute("data-ply").parse().unwrap_or(0)))
        });
        Self::default()
    }

    fn truncate(&mut self, plies: usize) {
        for (_, entry) in self.entries.drain(plies..).rev() {
            let mut spent = entry;
            // Its row and its block go too, once they are empty.
            while let Some(parent) = spent
                .parent_element()
                .filter(|parent| parent.child_element_count() == 1 && parent.id().is_empty())
            {
                spent = parent;
            }
            spent.remove();
        }
    }

    fn mark_mistakes(&mut self, view: Option<&ReviewView<'_>>) {
        let mistakes = view.map_or(&[][..], |view| view.review.mistakes());
        if self.marked == mistakes {
            return;
        }
        let kept = self.marked.iter().zip(mistakes).take_while(|(old, new)| old == new).count();
        let cleared = self.marked[kept..].iter().map(|mistake| (mistake.ply, None));
        let found = mistakes[kept..].iter().map(|mistake| (mistake.ply, Some(mistake)));
        for (ply, mistake) in cleared.chain(found) {
            if let Some((_, entry)) = self.entries.get(ply) {
                entry.set_or_remove("data-grade", mistake.map(Mistake::grade));
                entry.set_or_remove("title", mistake.map(Mistake::grade));
                entry.flag(
                    "data-own",
                    view.zip(mistake).is_some_and(|(view, mistake)| view.is_own(mistake)),
                );
            }
        }
        self.marked = mistakes.to_vec();
    }

    /// Only a review shows them, and its game does not change under it.
    fn mark_times(&mut self, view: Option<&ReviewView<'_>>, game: &Game) {
        let view = view.filter(|view| view.clocks.is_some());
        if std::mem::replace(&mut self.has_times, view.is_some()) != view.is_some() {
            for (index, (_, entry)) in self.entries.iter().enumerate() {
                let time = view.and_then(|view| words::time_spent(view, game, index));
                entry.set_or_remove("data-time", time.as_deref());
            }
        }
    }

    fn mark_current(&mut self, ply: usize) {
        let current = self.entries[..ply].last().map(|(_, entry)| entry.clone());
        if current == self.current {
            return;
        }
        if let Some(old) = std::mem::replace(&mut self.current, current) {
            old.set_or_remove("aria-current", None);
        }
        if let Some(entry) = &self.current {
            entry.set("aria-current", "true");
            keep_current_in_sight("#moves");
        }
    }
}

fn name_columns(start: &Position) {
    let sides = [start.side_to_move(), !start.side_to_move()];
    for (column, side) in dom::find_all("#columns span").iter().zip(sides) {
        column.set_text(&side_title(start.variant().family(), side));
    }
}

/// Scrolls a list, and nothing around it. It waits for the frame, whose layout it can then use.
pub(super) fn keep_current_in_sight(list: &'static str) {
    dom::after_next_paint(move || {
        let list = dom::find(list);
        let Some(entry) = list.try_find("[aria-current]") else { return };
        let [entry, area] = [&entry, &list].map(Element::get_bounding_client_rect);
        let above = (entry.top() - area.top() - MARGIN).min(0.0);
        let below = (entry.bottom() - area.bottom() + MARGIN).max(0.0);
        list.scroll_by_with_x_and_y(0.0, above + below);
    });
}

fn entry(game: &Game, index: usize) -> Element {
    let (entry, turn) = (dom::create("span"), &game.turns()[index]);
    entry.set("data-ply", &(index + 1).to_string());
    entry.set_text(&words::listed_move(turn));
    // The move that fills a board only ends the game.
    let outcome =
        game.outcome().filter(|it| index + 1 == game.plies() && it.reason != Reason::BoardFull);
    if outcome.is_some_and(|outcome| outcome.winner == Some(turn.piece.side())) {
        entry.flag("data-wins", true);
        entry.set("title", words::WINNING_MOVE);
    }
    entry
}

/// The last row, or a new one if this slot begins one.
fn row_for(list: &Element, slot: usize) -> Element {
    let row = slot / 2;
    let block = list
        .last_element_child()
        .filter(|_| !slot.is_multiple_of(2 * BLOCK))
        .unwrap_or_else(|| {
            let block = list.add_text("ol", "");
            block.set("start", &(row + 1).to_string());
            block
        });
    block.last_element_child().filter(|_| slot % 2 == 1).unwrap_or_else(|| {
        let item = block.add_text("li", "");
        item.set("data-number", &(row + 1).to_string());
        item
    })
}
