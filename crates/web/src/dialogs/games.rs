//! The lists of unfinished and finished games.

use longhouse_app::{App, Event, GameId, SavedGame};
use web_sys::Element;

use crate::{
    dom::{self, ElementExt},
    page::with_page,
};

const PAGE: usize = 20;
const LISTS: [&str; 2] = ["#unfinished", "#finished"];

/// How many pages beyond the first each list shows.
#[derive(Clone, Copy, Default)]
pub struct Shown([usize; 2]);

pub fn listen() {
    let on_game = |selector, event: fn(GameId) -> Event| {
        dom::on_click(selector, move |button| {
            let id = button
                .closest("[data-id]")
                .ok()
                .flatten()
                .and_then(|row| GameId::parse(&row.attribute("data-id")));
            id.into_iter().for_each(|id| super::press(&button, event(id)));
        });
    };
    on_game("#games .open", Event::Open);
    on_game("#games .delete", Event::Delete);
    dom::on_click("#games .more", |button| {
        let list = usize::from(button.closest(LISTS[1]).is_ok_and(|section| section.is_some()));
        with_page(move |page| {
            page.dialogs.games_shown.0[list] += 1;
            fill(&page.app, page.dialogs.games_shown);
        });
    });
}

/// The focus stays with its game, or else in the dialog.
pub fn fill(app: &App, shown: Shown) {
    let focused_row = || dom::document().active_element()?.closest("[data-id]").ok()?;
    let focused_game = focused_row().map(|row| row.attribute("data-id"));
    fill_lists(app, shown);
    if let Some(id) = focused_game {
        let places = dom::root()
            .find_all(&format!("#games [data-close], [data-id='{id}'] .open:not([hidden])"));
        places.last().into_iter().for_each(ElementExt::take_focus);
    }
}

fn fill_lists(app: &App, Shown(pages): Shown) {
    let (finished, unfinished): (Vec<_>, Vec<_>) =
        app.games().into_iter().partition(|game| game.ending().is_some());
    for ((selector, games), pages) in LISTS.into_iter().zip([unfinished, finished]).zip(pages) {
        let (section, limit) = (dom::find(selector), (pages + 1) * PAGE);
        let list = section.find("ul");
        list.clear();
        games.iter().take(limit).for_each(|game| list.add(&row(game)));
        section.find(".none").show(games.is_empty());
        section.find(".more").show(games.len() > limit);
    }
}

fn row(game: &SavedGame) -> Element {
    let (row, title) = (dom::instantiate("#game-row"), game.variant().title());
    let detail = format!(
        "{} · {} · {}",
        game.describe_progress(),
        game.describe_players(),
        super::day(game.updated())
    );
    row.set("data-id", game.id().as_str());
    row.find(".name").set_text(&title);
    row.find(".detail").set_text(&detail);
    let verb = if game.ending().is_some() { "Replay" } else { "Continue" };
    for (selector, verb, is_offered) in
        [(".open", verb, game.has_moves()), (".delete", "Delete", game.can_be_deleted())]
    {
        let button = row.find(selector);
        button.set_text(verb);
        button.set("aria-label", &format!("{verb} {title}, {detail}"));
        button.show(is_offered);
    }
    row
}
