//! The lists of unfinished and finished games.

use gloo_timers::callback::Timeout;
use longhouse_app::{Awaiting, BoardView, Event, GameId, SavedGame, words};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::date::day;
use crate::{
    board::paint::{Layout, Painter},
    dialogs::modal,
    ui::{
        dom::{self, ElementExt},
        shared::Shared,
        theme,
    },
};

/// A list grows by so many games at a time.
const BATCH: usize = 20;
/// A game's small board, in CSS pixels.
const THUMBNAIL_WIDTH: f64 = 84.0;

/// Those with friends, the unfinished, the analyses, and the finished.
pub struct Games([Shared<List>; 4]);

struct List {
    section: Element,
    games: Vec<SavedGame>,
    limit: usize,
}

impl Games {
    pub fn new(send: fn(Event)) -> Self {
        let on_game = |selector, event: fn(GameId) -> Event| {
            dom::on_click(selector, move |button| {
                if let Some(id) = game_around(&button) {
                    modal::confirm_and_send(&button, event(id), send);
                }
            });
        };
        on_game("#games .open", Event::Open);
        on_game("#games .delete", Event::Delete);
        Self(["#by-link", "#unfinished", "#analyses", "#finished"].map(List::new))
    }

    pub fn open(&self, games: Vec<SavedGame>) {
        self.0.iter().for_each(|list| list.update(|list| list.limit = BATCH));
        self.show(games);
    }

    /// The focus stays with its game, or else in the dialog.
    pub fn show(&self, games: Vec<SavedGame>) {
        let focused_game = dom::document().active_element().as_ref().and_then(game_around);
        let (mut by_link, games): (Vec<_>, Vec<_>) =
            games.into_iter().partition(|game| game.awaiting().is_some());
        by_link = [Awaiting::Sending, Awaiting::Move, Awaiting::Answer]
            .into_iter()
            .flat_map(|it| by_link.iter().filter(move |game| game.awaiting() == Some(it)))
            .cloned()
            .collect();
        dom::find("#by-link").show(!by_link.is_empty());
        let (analyses, games): (Vec<_>, _) = games.into_iter().partition(SavedGame::is_analysis);
        let (unfinished, finished) = games.into_iter().partition(|game| game.ending().is_none());
        dom::find("#analyses").show(!analyses.is_empty());
        for (list, games) in self.0.iter().zip([by_link, unfinished, analyses, finished]) {
            list.update(|list| {
                list.games = games;
                list.fill();
            });
        }
        if let Some(id) = focused_game {
            let button =
                dom::root().try_find(&format!("[data-id='{}'] .open:not([hidden])", id.as_str()));
            button.unwrap_or_else(|| dom::find("#games [data-close]")).take_focus();
        }
    }
}

impl List {
    fn new(selector: &str) -> Shared<Self> {
        let section = dom::find(selector);
        let more = section.find(".more");
        let list = Shared::new(Self { section, games: Vec::new(), limit: BATCH });
        list.listen(&more, "click", |list, _: &web_sys::Event| {
            list.limit += BATCH;
            list.fill();
        });
        list
    }

    fn fill(&self) {
        let rows = self.section.find("ul");
        rows.clear();
        self.games.iter().take(self.limit).for_each(|game| rows.add(&row(game)));
        self.section.try_find(".none").inspect(|none| none.show(self.games.is_empty()));
        self.section.find(".more").show(self.games.len() > self.limit);
    }
}

fn game_around(element: &Element) -> Option<GameId> {
    GameId::parse(&element.within("[data-id]")?.attribute("data-id"))
}

fn row(game: &SavedGame) -> Element {
    let (row, title) = (dom::instantiate("#game-row"), words::game_heading(game));
    let day = day(game.updated());
    let detail = words::game_detail(game, &day);
    row.set("data-id", game.id().as_str());
    row.find(".name").set_text(&title);
    row.find(".detail").set_text(&detail);
    let [open, delete] = words::game_actions(game);
    for (selector, verb, is_offered) in
        [(".open", open, game.has_moves()), (".delete", delete, game.can_be_deleted())]
    {
        let button = row.find(selector);
        button.set_text(verb);
        button.set("aria-label", &format!("{verb} {title}, {detail}"));
        button.show(is_offered);
    }
    row.find(".delete").set("data-confirm", &words::delete_question(game, &day));
    // One board a task, so that the list is up at once.
    let (canvas, game) = (row.find("canvas"), game.clone());
    Timeout::new(0, move || draw_thumbnail(&canvas, &game)).forget();
    row
}

fn draw_thumbnail(canvas: &Element, saved: &SavedGame) {
    let is_in_sight = canvas.is_connected() && canvas.within("dialog[open]").is_some();
    let Some(game) = is_in_sight.then(|| saved.replay()).flatten() else { return };
    let density = dom::window().device_pixel_ratio().max(2.0);
    let layout = Layout::whole(game.variant(), THUMBNAIL_WIDTH, density, false);
    let board = BoardView::of(*game.position(), game.turns().last());
    Painter::new(canvas.unchecked_ref(), layout, theme::is_page_dark()).paint(&board);
}
