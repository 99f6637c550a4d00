//! Mouse and finger on the board, as the app's events. A pen counts as a finger: it comes and
//! goes between two taps, so its hovering would undo the first.
//!
//! A mouse chooses with `click`, which is also all that a screen reader sends. A finger chooses
//! as it lifts, which spares a slow phone the mouse events that lead up to a click.

use longhouse_app::{Event, Gesture};
use longhouse_rules::{Position, Square};
use web_sys::{MouseEvent, PointerEvent};

use super::{canvas::Canvas, grid, hover::Hover};
use crate::{
    board::{
        focus,
        paint::{Drag, Point},
    },
    ui::shared::Shared,
};

/// In CSS pixels. A press that moves no further has only slipped, and picks no piece up.
const DRAG_THRESHOLD: f64 = 20.0;
/// In squares. How far a finger may slip from an empty square, and still choose it.
const LONGEST_SLIP: f64 = 0.8;

pub struct Pointer {
    send: fn(Event),
    canvas: Shared<Canvas>,
    hover: Shared<Hover>,
    position: Option<Position>,
    selected: Option<Square>,
    press: Option<Press>,
    /// Whether the last press has done its work, so that a click may follow which means nothing.
    ignores_click: bool,
}

/// A button or finger that is down.
#[derive(Clone, Copy)]
struct Press {
    pointer_id: i32,
    is_finger: bool,
    square: Square,
    start: Spot,
    /// Where it is now, once it has tried to pick up the piece on its square.
    dragged_to: Option<Point>,
}

/// A place on or beside the board.
#[derive(Clone, Copy)]
struct Spot {
    /// In squares from the top left one's corner.
    point: Point,
    square: Option<Square>,
    pixels_a_square: f64,
}

impl Spot {
    /// In squares.
    fn distance(self, other: Self) -> f64 {
        (self.point.0 - other.point.0).abs().max((self.point.1 - other.point.1).abs())
    }

    fn is_slip_from(self, start: Self) -> bool {
        self.distance(start) * self.pixels_a_square <= DRAG_THRESHOLD
    }
}

impl Pointer {
    pub fn new(canvas: Shared<Canvas>, hover: Shared<Hover>, send: fn(Event)) -> Shared<Self> {
        let pointer = Shared::new(Self {
            send,
            canvas,
            hover,
            position: None,
            selected: None,
            press: None,
            ignores_click: false,
        });
        let grid = grid::element();
        pointer.listen(&grid, "pointerdown", Self::on_down);
        pointer.listen(&grid, "pointermove", Self::on_move);
        // The board can also come to a resting mouse, as when a dialog closes.
        pointer.listen(&grid, "pointerover", Self::on_move);
        pointer.listen(&grid, "pointerup", Self::on_up);
        pointer.listen(&grid, "pointercancel", |pointer, _: &PointerEvent| pointer.release(None));
        pointer.listen(&grid, "pointerleave", Self::on_leave);
        pointer.listen(&grid, "touchend", Self::on_touch_end);
        pointer.listen(&grid, "click", Self::on_click);
        pointer
    }

    pub fn show(&mut self, position: Position, selected: Option<Square>) {
        let old = self.position.replace(position);
        if old.is_some_and(|old| old.variant().size() != position.variant().size()) {
            // Their squares are gone. A resting mouse is soon told which one it is over now.
            self.press = None;
            self.hover.update(|hover| hover.set_mouse(None));
        }
        self.selected = selected;
        self.show_drag();
    }

    /// A piece is carried for as long as the app agrees that it is in hand.
    fn drag(&self) -> Option<Drag> {
        let press = self.press.filter(|press| self.selected == Some(press.square))?;
        Some(Drag { from: press.square, at: press.dragged_to?, is_finger: press.is_finger })
    }

    fn show_drag(&self) {
        let drag = self.drag();
        self.canvas.update(move |canvas| canvas.set_drag(drag));
    }

    fn on_down(&mut self, event: &PointerEvent) {
        // A second finger on the board means to zoom. One that rests beside it means nothing.
        if (!event.is_primary() && self.press.is_some()) || event.button() != 0 {
            return self.release(None);
        }
        let (start, is_finger) = (self.spot_of(event), !is_mouse(event));
        self.ignores_click = is_finger;
        self.press = grid::square_of(event).map(|square| Press {
            pointer_id: event.pointer_id(),
            is_finger,
            square,
            start,
            dragged_to: None,
        });
        if is_finger {
            self.hover.update(|hover| hover.set_mouse(None));
        }
    }

    fn on_move(&mut self, event: &PointerEvent) {
        if self.press.is_none() && !is_mouse(event) {
            return;
        }
        let spot = self.spot_of(event);
        // A button that was let go beside the board went unheard. A late capture sends a
        // `pointerover` with no button down just before `pointerup`, and that is not one.
        let is_let_go = event.buttons() == 0 && event.type_() == "pointermove";
        if self.press_of(event).is_some() && is_let_go {
            self.release(None);
        }
        if let Some(press) = self.press_of(event) {
            self.follow(press, spot);
        }
        if is_mouse(event) {
            self.hover.update(move |hover| hover.set_mouse(spot.square));
        } else if self.press_of(event).and(self.drag()).is_some() {
            self.hover.update(move |hover| hover.set(spot.square));
        }
    }

    fn follow(&mut self, press: Press, spot: Spot) {
        if press.dragged_to.is_none() {
            let piece = self.position.and_then(|position| position.piece_at(press.square));
            if piece.is_none() || spot.is_slip_from(press.start) {
                return;
            }
            // The app takes the piece up or says why not, and that answers this press.
            self.ignores_click = true;
            grid::element().set_pointer_capture(press.pointer_id).ok();
            (self.send)(Event::Grab(press.square));
        }
        self.press = Some(Press { dragged_to: Some(spot.point), ..press });
        self.show_drag();
    }

    fn on_up(&mut self, event: &PointerEvent) {
        let Some(press) = self.press_of(event) else { return };
        let spot = self.spot_of(event);
        if spot.square.is_none() && self.drag().is_some() {
            (self.send)(Event::Gesture(Gesture::Discard));
        }
        self.release(spot.square);
        let has_stayed =
            spot.is_slip_from(press.start) || spot.distance(press.start) <= LONGEST_SLIP;
        if press.is_finger && press.dragged_to.is_none() && has_stayed {
            self.choose(press.square, Event::Touch);
        }
    }

    /// Ends the press, and puts down any piece that it carries.
    fn release(&mut self, square: Option<Square>) {
        let drag = self.drag();
        self.press = None;
        let Some(drag) = drag else { return };
        self.show_drag();
        if drag.is_finger {
            self.hover.update(|hover| hover.set(None));
        }
        (self.send)(Event::Drop(square));
    }

    fn on_leave(&mut self, event: &PointerEvent) {
        if is_mouse(event) {
            self.hover.update(|hover| hover.set_mouse(None));
        }
    }

    fn on_touch_end(&mut self, event: &web_sys::Event) {
        if event.cancelable() && std::mem::take(&mut self.ignores_click) {
            event.prevent_default();
        }
    }

    fn on_click(&mut self, event: &MouseEvent) {
        // A screen reader's click has no `detail`, and no press before it.
        let is_meant = !std::mem::take(&mut self.ignores_click) || event.detail() == 0;
        if let Some(square) = grid::square_of(event).filter(|_| is_meant) {
            self.choose(square, Event::Click);
        }
    }

    fn choose(&self, square: Square, event: fn(Square) -> Event) {
        focus::set_cursor(&grid::cell(square));
        (self.send)(event(square));
    }

    fn press_of(&self, event: &PointerEvent) -> Option<Press> {
        self.press.filter(|press| press.pointer_id == event.pointer_id())
    }

    fn spot_of(&self, event: &MouseEvent) -> Spot {
        let size = self.position.map_or(1, |position| position.variant().size());
        let area = grid::element().get_bounding_client_rect();
        let pixels_a_square = area.width() / f64::from(size);
        let x = (f64::from(event.client_x()) - area.left()) / pixels_a_square;
        let y = (f64::from(event.client_y()) - area.top()) / pixels_a_square;
        let is_inside = [x, y].iter().all(|at| (0.0..f64::from(size)).contains(at));
        let square = is_inside.then(|| Square::new(x as u8, size - 1 - y as u8));
        Spot { point: (x, y), square, pixels_a_square }
    }
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}
