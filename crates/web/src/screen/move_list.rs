//! The move list. Only what changed is touched, and the browser lays out only the blocks in
//! sight, so the 1,500th move costs what the first did.

use longhouse_app::{Event, Mistake, ReviewView, SceneView, Stage, words};
use longhouse_rules::{Game, Move, Position, Reason};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::panel::Panel;
use crate::ui::dom::{self, ElementExt};

/// Numbered rows, of two plies each, in a block.
const BLOCK: usize = 25;

#[derive(Default)]
pub struct MoveList {
    start: Option<Position>,
    entries: Vec<(Move, Element)>,
    marked: Vec<Mistake>,
    current: Option<Element>,
}

impl Panel for MoveList {
    fn show(&mut self, stage: &Stage<'_>, scene: &SceneView<'_>) {
        let review = match scene {
            SceneView::Review(review) => Some(review),
            SceneView::Analysis(_) => return,
            _ => None,
        };
        let (list, game) = (dom::find("#moves"), stage.game);
        let same_start = self.start.replace(*game.start()) == Some(*game.start());
        let kept = self
            .entries
            .iter()
            .zip(game.moves())
            .take_while(|((old, _), new)| same_start && old == new)
            .count();
        self.truncate(kept);
        // A game that the second side opens leaves its first row half empty.
        let offset = usize::from(game.start().side_to_move() != game.variant().first_mover());
        for (index, turn) in game.turns().iter().enumerate().skip(kept) {
            let (entry, row) = (entry(game, index), row_for(&list, index + offset));
            entry.set("data-number", &row.attribute("data-number"));
            row.add(&entry);
            self.entries.push((turn.mv, entry));
        }
        self.mark_mistakes(review);
        self.mark_current(review.map_or(stage.ply, |review| review.chosen_ply));
    }
}

impl MoveList {
    pub fn new(send: fn(Event)) -> Self {
        dom::on_resize(&dom::find("#moves"), scroll_to_current);
        dom::listen(&dom::find("#moves"), "scroll", |_: &web_sys::Event| flag_cut_moves());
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
        // Marks widen the moves, which must not push the current one out of a phone's strip.
        let was_in_sight = self.current.as_ref().is_some_and(is_in_sight);
        let kept = self.marked.iter().zip(mistakes).take_while(|(old, new)| old == new).count();
        let cleared = self.marked[kept..].iter().map(|mistake| (mistake.ply, None));
        let found = mistakes[kept..].iter().map(|mistake| (mistake.ply, Some(mistake)));
        for (ply, mistake) in cleared.chain(found) {
            if let Some((_, entry)) = self.entries.get(ply) {
                entry.set_or_remove("data-fault", mistake.map(Mistake::grade));
                entry.set_or_remove("title", mistake.map(Mistake::grade));
                entry.flag(
                    "data-own",
                    view.zip(mistake).is_some_and(|(view, mistake)| view.is_own(mistake)),
                );
            }
        }
        self.marked = mistakes.to_vec();
        if was_in_sight { scroll_to_current() } else { flag_cut_moves() }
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
            scroll_to_current();
        }
    }
}

fn is_in_sight(entry: &Element) -> bool {
    let [entry, list] = [entry, &dom::find("#moves")].map(Element::get_bounding_client_rect);
    let is_across = entry.right() > list.left() && entry.left() < list.right();
    is_across && entry.bottom() > list.top() && entry.top() < list.bottom()
}

fn scroll_to_current() {
    dom::find_all("#moves [aria-current]").iter().for_each(scroll_to);
    flag_cut_moves();
}

pub(super) fn scroll_to(entry: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    options.set_inline(ScrollLogicalPosition::Nearest);
    entry.scroll_into_view_with_scroll_into_view_options(&options);
}

/// A phone's strip shows a move whole or not at all: `e10` cut short is another square.
fn flag_cut_moves() {
    let list = dom::find("#moves");
    for block in list.find_all("ol").iter().filter(|block| is_in_sight(block)) {
        flag_cut(&block.find_all("[data-ply]"), &list);
    }
}

pub(super) fn flag_cut(entries: &[Element], strip: &Element) {
    let strip = strip.get_bounding_client_rect();
    for entry in entries {
        let area = entry.get_bounding_client_rect();
        let is_cut = |edge| area.left() + 1.0 < edge && edge < area.right() - 1.0;
        entry.flag("data-cut", is_cut(strip.left()) || is_cut(strip.right()));
    }
}

fn entry(game: &Game, index: usize) -> Element {
    let (entry, turn) = (dom::create("span"), &game.turns()[index]);
    entry.set("data-ply", &(index + 1).to_string());
    entry.set("data-side", &turn.piece.side().index().to_string());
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
