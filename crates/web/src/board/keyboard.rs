//! Arrows move the focus over the board, and Enter chooses.

use std::{cell::Cell, rc::Rc};

use longhouse_app::Event;
use longhouse_rules::Square;
use web_sys::KeyboardEvent;

use super::{grid, hover::Hover};
use crate::{
    board::focus,
    ui::{dom, shared::Shared},
};

/// While `is_studying`, someone who moves by mouse expects the arrows to step through the moves.
pub fn listen(hover: Shared<Hover>, is_studying: Rc<Cell<bool>>, send: fn(Event)) {
    let is_pointing = watch_for_pointing();
    dom::listen(&grid::element(), "keydown", move |event: &KeyboardEvent| {
        let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key();
        let Some(focused) = grid::square_of(event).filter(|_| !is_shortcut) else { return };
        focus::set_cursor(&grid::cell(focused));
        match event.key().as_str() {
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " => send(Event::Click(focused)),
            "Escape" => send(Event::Drop(None)),
            _ if is_pointing.get() && is_studying.get() => return,
            key => {
                let Some(square) = destination(focused, key) else { return };
                focus::set_cursor(&grid::cell(square));
                focus::board();
                hover.update(move |hover| hover.set(Some(square)));
            }
        }
        event.prevent_default();
    });
}

/// Whether the player has used a pointer since last finding the way by keyboard.
fn watch_for_pointing() -> Rc<Cell<bool>> {
    let is_pointing = Rc::new(Cell::new(false));
    let (pointed, typed) = (is_pointing.clone(), is_pointing.clone());
    dom::intercept("pointerdown", move |_: &web_sys::Event| pointed.set(true));
    dom::intercept("keydown", move |event: &KeyboardEvent| {
        typed.set(typed.get() && !["Tab", "Enter", " "].contains(&event.key().as_str()));
    });
    is_pointing
}

/// Where a key takes the focus, stopping at the edge.
fn destination(from: Square, key: &str) -> Option<Square> {
    let (files, ranks) = match key {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, 1),
        "ArrowDown" => (0, -1),
        "Home" => (i8::MIN, 0),
        "End" => (i8::MAX, 0),
        "PageUp" => (0, i8::MAX),
        "PageDown" => (0, i8::MIN),
        _ => return None,
    };
    let last = grid::element().child_element_count() as u8 - 1;
    let shifted = |at: u8, by| at.saturating_add_signed(by).min(last);
    Some(Square::new(shifted(from.file(), files), shifted(from.rank(), ranks)))
}
