//! Back closes a dialog, lesson or review rather than leaving the game.
//!
//! Opening one adds one history entry. Closing it otherwise leaves the entry for the next
//! time, because going back is asynchronous and could undo a navigation that follows.

use std::cell::Cell;

use longhouse_app::{Availability, Command};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, History};

use crate::{dom, page::with_page};

const ENTRY: &str = "dialog";

thread_local! {
    static WAS_ON_ENTRY: Cell<bool> = const { Cell::new(false) };
}

pub fn listen() {
    WAS_ON_ENTRY.set(is_on_entry());
    dom::listen(&dom::window(), "popstate", |_: &Event| {
        let was_on_entry = WAS_ON_ENTRY.replace(is_on_entry());
        let is_link = dom::window().location().hash().is_ok_and(|fragment| !fragment.is_empty());
        if super::is_any_open() {
            super::close_top();
        } else if was_on_entry && !is_link {
            with_page(|page| match page.app.availability(Command::Leave) {
                Availability::Enabled => page.handle(longhouse_app::Event::Command(Command::Leave)),
                // The entry was left over, and the player did mean to leave.
                _ => drop(history().back()),
            });
        }
        if super::is_any_open() && !is_link {
            arm();
        }
    });
}

pub fn arm() {
    if !is_on_entry() {
        history().push_state(&ENTRY.into(), "").ok();
    }
    WAS_ON_ENTRY.set(true);
}

fn is_on_entry() -> bool {
    history().state().is_ok_and(|state| state == ENTRY)
}

fn history() -> History {
    dom::window().history().unwrap_throw()
}
