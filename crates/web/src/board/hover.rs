//! The square that the player is pointing at, told to the app whenever it changes.

use longhouse_app::Event;
use longhouse_rules::Square;
use wasm_bindgen::JsCast;
use web_sys::FocusEvent;

use super::grid;
use crate::ui::{dom, shared::Shared};

pub struct Hover {
    send: fn(Event),
    sent: Option<Square>,
    /// Where the mouse rests, which counts again when the keyboard leaves the board.
    mouse: Option<Square>,
}

impl Hover {
    pub fn new(send: fn(Event)) -> Shared<Self> {
        let hover = Shared::new(Self { send, sent: None, mouse: None });
        hover.listen(&grid::element(), "focusout", |hover, event: &FocusEvent| {
            let next = event.related_target();
            if !grid::element().contains(next.as_ref().map(JsCast::unchecked_ref)) {
                hover.set(hover.mouse);
            }
        });
        // A dialog takes the focus as it covers the board, but a resting mouse may not leave.
        hover.listen(&dom::document(), "focusin", |hover, event: &FocusEvent| {
            if dom::target_within(event, "dialog").is_some() {
                hover.set_mouse(None);
            }
        });
        hover
    }

    pub fn set_mouse(&mut self, square: Option<Square>) {
        self.mouse = square;
        self.set(square);
    }

    /// For the keyboard, and a finger that carries a piece.
    pub fn set(&mut self, square: Option<Square>) {
        if std::mem::replace(&mut self.sent, square) != square {
            (self.send)(Event::Hover(square));
        }
    }
}
