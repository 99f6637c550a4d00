//! My games: four lists, and the filter over them.

use std::collections::VecDeque;

use js_sys::{JsString, RegExp};
use longhouse_app::{Awaiting, BoardView, Event, GameFilter, GameId, SavedGame, Section, words};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlFormElement};

use super::{date::day, form, modal, thumbnail};
use crate::ui::{
    dom::{self, ElementExt},
    shared::Shared,
};

/// A list grows by so many games at a time.
const BATCH: usize = 20;
const THUMBNAIL_WIDTH: f64 = 72.0;

pub struct Games(Shared<Lists>);

struct Lists {
    /// The latest first.
    games: Vec<SavedGame>,
    lists: [List; 4],
}

struct List {
    kind: Section,
    section: Element,
    /// The choice of the filter that shows it, besides `all`.
    state: &'static str,
    /// Those that pass the filter, as indices of `Lists::games`.
    wanted: Vec<usize>,
    rows: VecDeque<(SavedGame, Element)>,
}

impl Games {
    pub fn new(send: fn(Event)) -> Self {
        dom::on_click("#games .open:not([aria-disabled])", move |button| {
            game_around(&button).map(Event::Open).into_iter().for_each(send);
        });
        dom::on_click("#games .delete", move |button| {
            let Some(id) = game_around(&button) else { return };
            let has_result = button.has_attribute("data-has-result");
            let with_result = has_result.then(|| Event::DeleteGameAndResult(id.clone()));
            modal::confirm_either(&button, Event::Delete(id), with_result, send);
        });
        form::offer_variants("#games select");
        form::on_submit("#game-filter", || ());

        let lists = [
            List::new(Section::ByLink, "#by-link", "playing"),
            List::new(Section::Unfinished, "#unfinished", "playing"),
            List::new(Section::Analyses, "#analyses", "analyses"),
            List::new(Section::Finished, "#finished", "finished"),
        ];
        let lists = Shared::new(Lists { games: Vec::new(), lists });
        lists.listen(&dom::find("#game-filter"), "input", |lists, _: &web_sys::Event| {
            lists.restart()
        });
        lists.listen(&dom::find("#games"), "click", Lists::show_more);
        Self(lists)
    }

    pub fn open(&self, games: Vec<SavedGame>) {
        dom::find("#game-filter").unchecked_into::<HtmlFormElement>().reset();
        form::choose("state", "all");
        self.0.update(|lists| {
            lists.games = games;
            lists.restart();
        });
    }

    /// The focus stays with its game, or else in the dialog.
    pub fn show(&self, games: Vec<SavedGame>) {
        let focused_game = dom::document().active_element().as_ref().and_then(game_around);
        self.0.update(|lists| {
            lists.games = games;
            lists.fill();
        });
        if let Some(id) = focused_game {
            let button = dom::root().try_find(&format!("[data-id='{}'] .open", id.as_str()));
            button.unwrap_or_else(|| dom::find("#games [data-close]")).take_focus();
        }
    }
}

impl Lists {
    fn restart(&mut self) {
        self.lists.iter_mut().for_each(|list| list.rows.clear());
        self.fill();
    }

    fn fill(&mut self) {
        let filter = GameFilter {
            variant: form::select("#games select").value().parse().ok(),
            search: form::input("#games [type=search]").value(),
            fold: folded,
        };
        let state = form::chosen("state");
        for list in &mut self.lists {
            let is_shown = state == "all" || state == list.state;
            list.wanted = if is_shown { filter.select(list.kind, &self.games) } else { Vec::new() };
            list.refill(&self.games);
        }
        let is_empty = self.lists.iter().all(|list| list.wanted.is_empty());
        dom::find("#game-filter").show(!self.games.is_empty());
        dom::find("#no-games").show(self.games.is_empty());
        dom::find("#no-match").show(is_empty && !self.games.is_empty());
    }

    /// The focus goes to the first new row, since the button may be gone.
    fn show_more(&mut self, event: &web_sys::Event) {
        let section = dom::target_within(event, ".more").and_then(|it| it.within("section"));
        for list in self.lists.iter_mut().filter(|list| Some(&list.section) == section.as_ref()) {
            let shown = list.rows.len();
            list.extend(&self.games, BATCH, VecDeque::new());
            list.rows.get(shown).inspect(|(_, row)| row.find(".open").take_focus());
        }
    }
}

impl List {
    fn new(kind: Section, selector: &str, state: &'static str) -> Self {
        Self {
            kind,
            section: dom::find(selector),
            state,
            wanted: Vec::new(),
            rows: VecDeque::new(),
        }
    }

    /// Keeps its length, and the rows of the games that have not changed.
    fn refill(&mut self, games: &[SavedGame]) {
        let old_rows = std::mem::take(&mut self.rows);
        self.section.find("ul").clear();
        self.section.show(!self.wanted.is_empty());
        self.extend(games, old_rows.len().max(BATCH), old_rows);
    }

    fn extend(
        &mut self,
        games: &[SavedGame],
        count: usize,
        mut old_rows: VecDeque<(SavedGame, Element)>,
    ) {
        let list = self.section.find("ul");
        for &index in self.wanted[self.rows.len()..].iter().take(count) {
            let game = &games[index];
            let place = old_rows.iter().position(|(old, _)| old == game);
            let kept = place.and_then(|place| old_rows.remove(place));
            let (game, row) = kept.unwrap_or_else(|| (game.clone(), row(game)));
            list.add(&row);
            self.rows.push_back((game, row));
        }
        self.section.find(".more").show(self.wanted.len() > self.rows.len());
    }
}

/// Without case or accents. The browser has the tables for that, which the page need not carry.
fn folded(text: &str) -> String {
    let letters_and_accents = JsString::from(text).to_lower_case().normalize("NFD");
    letters_and_accents.replace_by_pattern(&RegExp::new(r"\p{M}", "gu"), "").into()
}

fn game_around(element: &Element) -> Option<GameId> {
    GameId::parse(&element.within("[data-id]")?.attribute("data-id"))
}

fn row(game: &SavedGame) -> Element {
    let (row, day) = (dom::instantiate("#game-row"), day(game.updated()));
    let (title, detail) = (words::game_heading(game), words::game_detail(game, &day));
    row.set("data-id", game.id().as_str());
    row.find(".delete").flag("data-has-result", game.has_result());
    row.find(".verb").set_text(words::game_verb(game));
    row.find(".name").set_text(&title);
    row.find(".detail").set_text(&detail);
    row.find(".open").set_or_remove("aria-disabled", (!game.has_moves()).then_some("true"));

    let state = row.find(".pill");
    state.set_text(&words::game_state(game));
    state.flag("data-risen", game.is_won());
    state.flag("data-urgent", game.awaiting().is_some_and(|it| it != Awaiting::Answer));

    let delete = row.find(".delete");
    delete.show(game.can_be_deleted());
    delete.set("aria-label", &words::delete_label(&title, &detail));
    delete.set("data-confirm", &words::delete_question(game, &day));

    let saved = game.clone();
    let board = move || saved.replay().map(|it| BoardView::of_saved(&saved, &it));
    thumbnail::draw(row.find("canvas"), THUMBNAIL_WIDTH, Box::new(board));
    row
}
