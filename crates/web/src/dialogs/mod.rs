//! Native dialogs: opening, confirming, answering, and the phone's Back button.

mod back_button;
mod diagrams;
mod form;
mod games;
mod learn;
mod new_game;
mod records;
mod settings;
mod travel;

use longhouse_app::{App, Availability, Command, Event, Millis};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, HtmlDialogElement};

use crate::{
    dom::{self, ElementExt},
    latest::Latest,
    page::{dispatch, with_page},
    screen,
};

#[derive(Default)]
pub struct Dialogs {
    store_revision: Latest<u64>,
    /// What the confirmation dialog is asking about.
    awaiting_consent: Option<Event>,
    games_shown: games::Shown,
}

pub fn listen() {
    dom::on_click("[data-open]", |button| {
        with_page(move |page| {
            page.dialogs.open(&button.attribute("data-open"), &page.app);
            match button.get_attribute("data-at") {
                Some(section) => dom::find(&section).scroll_into_view(),
                None => dom::find("dialog[open] .content").set_scroll_top(0),
            }
        });
    });
    dom::on_click("[data-close]", |_| close_top());
    dom::on_click("#consent", |_| {
        close_top();
        with_page(|page| {
            if let Some(event) = page.dialogs.awaiting_consent.take() {
                page.handle(event);
            }
        });
    });
    // Only the backdrop counts as the dialog itself: its content is wrapped.
    dom::listen(&dom::document(), "mousedown", |event: &web_sys::Event| {
        if event.target().is_some_and(|target| target.has_type::<HtmlDialogElement>()) {
            event.prevent_default();
            close_top();
        }
    });
    back_button::listen();
    games::listen();
    learn::listen();
    new_game::listen();
    settings::listen();
    travel::listen();
}

impl Dialogs {
    fn open(&mut self, name: &str, app: &App) {
        close_all();
        let dialog = dom::find(&format!("dialog#{name}"));
        dialog.find_all(".answer").iter().for_each(ElementExt::clear);
        self.games_shown = games::Shown::default();
        match name {
            "new-game" => new_game::fill(app),
            "learn" => learn::fill(app, app.view().game.variant().family()),
            "share" => travel::fill_share(app),
            "import" => travel::fill_import(app),
            _ => self.fill_from_store(name, app),
        }
        // Showing lays it out, so any sooner would do that twice.
        show(&dialog);
    }

    /// Keeps an open list true while games are read, deleted, restored or played in other tabs.
    pub fn refresh(&mut self, app: &App) {
        if app.availability(Command::Leave) == Availability::Enabled {
            back_button::arm();
        }
        if app.store_revision().and_then(|revision| self.store_revision.news(revision)).is_some() {
            for dialog in open_dialogs() {
                self.fill_from_store(&dialog.id(), app);
            }
        }
    }

    fn fill_from_store(&self, name: &str, app: &App) {
        match name {
            "games" => games::fill(app, self.games_shown),
            "records" => records::fill(&app.records()),
            "settings" => settings::fill(app.settings()),
            _ => {}
        }
    }
}

/// Sends a button's event, after asking if it has a `data-confirm` question.
pub fn press(button: &Element, event: Event) {
    if button.closest("[data-menu]").unwrap_throw().is_some() {
        close_all();
    }
    let Some(question) = button.get_attribute("data-confirm") else { return dispatch(event) };
    dom::find("#question").set_text(&question);
    dom::find("#consent").set_text(&button.text_content().unwrap_or_default());
    show(&dom::find("#confirm"));
    with_page(|page| page.dialogs.awaiting_consent = Some(event));
}

/// Shows a message in the open dialog: behind it the page is inert, and cannot be heard.
pub fn answer(text: &str) {
    for line in dom::root().find_all("dialog[open] .answer") {
        line.set_text_content(Some(text));
        line.scroll_into_view_with_bool(false);
    }
}

pub fn is_any_open() -> bool {
    !open_dialogs().is_empty()
}

pub fn close_all() {
    while is_any_open() {
        close_top();
    }
}

/// The confirmation dialog, which alone opens over another, is the last in the document.
fn close_top() {
    let Some(dialog) = open_dialogs().pop() else { return };
    dialog.unchecked_ref::<HtmlDialogElement>().close();
    if dom::document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
        screen::focus_board();
    }
}

fn show(dialog: &Element) {
    dialog.unchecked_ref::<HtmlDialogElement>().show_modal().unwrap_throw();
    back_button::arm();
}

fn open_dialogs() -> Vec<Element> {
    dom::root().find_all("dialog[open]")
}

/// A day as `25 Dec 2026`, in the reader's time zone.
fn day(time: Millis) -> String {
    let text = String::from(js_sys::Date::new(&(time as f64).into()).to_date_string());
    match text.split(' ').collect::<Vec<_>>()[..] {
        [_weekday, month, day, year] => format!("{} {month} {year}", day.trim_start_matches('0')),
        _ => text,
    }
}
