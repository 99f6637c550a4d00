//! Drawing with the right button: a drag makes an arrow, and a click a ring.

use std::{cell::Cell, rc::Rc};

use longhouse_app::{Event, Gesture};
use web_sys::MouseEvent;

use super::grid;
use crate::ui::dom;

const RIGHT: i16 = 2;

pub fn listen(is_studying: Rc<Cell<bool>>, send: fn(Event)) {
    let start = Rc::new(Cell::new(None));
    let pressed = start.clone();
    dom::listen(&grid::element(), "mousedown", move |event: &MouseEvent| {
        pressed.set(grid::square_of(event).filter(|_| event.button() == RIGHT));
    });
    dom::listen(&grid::element(), "mouseup", move |event: &MouseEvent| {
        if let Some((from, to)) = start.take().zip(grid::square_of(event)) {
            send(Event::Gesture(Gesture::Draw(from, to)));
        }
    });
    dom::listen(&grid::element(), "contextmenu", move |event: &MouseEvent| {
        if is_studying.get() {
            event.prevent_default();
        }
    });
}
