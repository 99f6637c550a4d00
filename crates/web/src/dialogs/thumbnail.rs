//! Small pictures of boards.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use longhouse_app::BoardView;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::{
    board::paint::{Layout, Painter},
    ui::{dom, theme},
};

thread_local! {
    /// Wood and pieces cost far more than copying them, so pictures that are due together share them.
    static PAINTERS: RefCell<Vec<Painter>> = const { RefCell::new(Vec::new()) };
}

/// Paints in a task of its own, so that what surrounds it is up at once. `width` is the most that
/// the styles give the canvas, in CSS pixels.
pub fn draw(canvas: Element, width: f64, board: Box<dyn FnOnce() -> Option<BoardView>>) {
    let paint = move || {
        let Some(board) = canvas.is_connected().then(board).flatten() else { return };
        let density = dom::window().device_pixel_ratio().max(2.0);
        let layout = Layout::whole(board.position.variant(), width, density, false);
        PAINTERS.with_borrow_mut(|painters| {
            let known = painters.iter().position(|painter| painter.layout() == layout);
            let mut painter = match known {
                Some(index) => painters.swap_remove(index),
                None => Painter::new(canvas.unchecked_ref(), layout, theme::is_page_dark()),
            };
            painter.move_to(canvas.unchecked_ref());
            painter.paint(&board);
            painters.push(painter);
        });
        // Later the theme may differ, or the browser may have blanked their canvases.
        Timeout::new(0, || PAINTERS.with_borrow_mut(Vec::clear)).forget();
    };
    Timeout::new(0, paint).forget();
}
