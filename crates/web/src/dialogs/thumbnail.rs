//! Small pictures of boards.

use gloo_timers::callback::Timeout;
use longhouse_app::BoardView;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::{
    board::paint::{Layout, Painter},
    ui::{dom, theme},
};

/// Paints in a task of its own, so that what surrounds it is up at once. `width` is the most that
/// the styles give the canvas, in CSS pixels.
pub fn draw(canvas: Element, width: f64, board: Box<dyn FnOnce() -> Option<BoardView>>) {
    let paint = move || {
        let Some(board) = canvas.is_connected().then(board).flatten() else { return };
        let density = dom::window().device_pixel_ratio().max(2.0);
        let layout = Layout::whole(board.position.variant(), width, density, false);
        Painter::new(canvas.unchecked_ref(), layout, theme::is_page_dark()).paint(&board);
    };
    Timeout::new(0, paint).forget();
}
