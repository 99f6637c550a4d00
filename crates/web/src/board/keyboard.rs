//! Arrows move the focus over the board, and Enter chooses.

use longhouse_app::Event;
use web_sys::KeyboardEvent;

use super::input::{hover, square_of};
use crate::page::Page;

pub fn press(page: &mut Page, event: &KeyboardEvent) {
    if event.alt_key() || event.ctrl_key() || event.meta_key() {
        return;
    }
    let Some(focused) = square_of(event) else { return };
    page.board.grid.move_cursor(focused, false);
    match event.key().as_str() {
        "Enter" | " " if event.repeat() => {}
        "Enter" | " " => page.handle(Event::Click(focused)),
        "Escape" => page.handle(Event::Drop(None)),
        "ArrowLeft" => walk(page, -1, 0),
        "ArrowRight" => walk(page, 1, 0),
        "ArrowUp" => walk(page, 0, 1),
        "ArrowDown" => walk(page, 0, -1),
        "Home" => walk(page, i8::MIN, 0),
        "End" => walk(page, i8::MAX, 0),
        "PageUp" => walk(page, 0, i8::MAX),
        "PageDown" => walk(page, 0, i8::MIN),
        _ => return,
    }
    event.prevent_default();
}

fn walk(page: &mut Page, files: i8, ranks: i8) {
    let square = page.board.grid.beside_cursor(files, ranks);
    page.board.grid.move_cursor(square, true);
    hover(page, Some(square));
}
