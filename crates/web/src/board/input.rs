//! Mouse and finger on the board, as the app's events.
//!
//! A mouse chooses with `click`, which is also all that a screen reader sends. A finger chooses
//! as it lifts, which spares a slow phone the mouse events that lead up to a click.

use longhouse_app::Event;
use longhouse_rules::Square;
use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, PointerEvent};

use super::{Board, keyboard};
use crate::{
    dom::{self, ElementExt},
    page::{Page, with_page},
    paint::{Drag, Point},
};

/// How far, in squares, a pointer has to go before a press is a drag.
const DRAG_THRESHOLD: f64 = 0.35;
/// How far a finger with nothing to drag may slip, and still choose the square that it came down on.
const LONGEST_SLIP: f64 = 0.8;

/// The latest press on the board.
#[derive(Default)]
pub struct Press {
    pointer: i32,
    /// Where it began, while it may yet be a tap.
    start: Option<Point>,
    is_finger: bool,
    has_travelled: bool,
    /// Whether it has done its work, so that a click may follow which means nothing.
    is_spent: bool,
    hovered: Option<Square>,
}

impl Press {
    fn is_by_another_finger_than(&self, event: &PointerEvent) -> bool {
        event.pointer_id() != self.pointer && event.pointer_type() == "touch"
    }

    fn is_within(&self, squares: f64, at: Point) -> bool {
        self.start.is_some_and(|(x, y)| (at.0 - x).abs().max((at.1 - y).abs()) <= squares)
    }
}

pub fn listen() {
    on("pointerdown", press);
    on("pointermove", travel);
    on("pointerup", lift);
    on("touchend", |page, event: &web_sys::Event| {
        if event.cancelable() && std::mem::take(&mut page.board.press.is_spent) {
            event.prevent_default();
        }
    });
    on("pointercancel", |page, _: &PointerEvent| release(page, None));
    on("pointerleave", |page, event: &PointerEvent| {
        if event.pointer_type() != "touch" {
            hover(page, None);
        }
    });
    on("click", click);
    on("keydown", keyboard::press);
    on("focusout", |page, event: &web_sys::FocusEvent| {
        let next = event.related_target();
        if !page.board.grid.element.contains(next.as_ref().map(JsCast::unchecked_ref)) {
            hover(page, None);
        }
    });
}

fn on<E: JsCast + Clone + 'static>(name: &'static str, handler: fn(&mut Page, &E)) {
    dom::listen(&dom::find("#squares"), name, move |event: &E| {
        let event = event.clone();
        with_page(move |page| handler(page, &event));
    });
}

fn press(page: &mut Page, event: &PointerEvent) {
    let board = &mut page.board;
    // A second finger on the board means to zoom. One that rests beside it means nothing.
    let is_second = !event.is_primary() && (board.press.start.is_some() || board.drag.is_some());
    if is_second || event.button() != 0 {
        return release(page, None);
    }
    board.press = Press {
        pointer: event.pointer_id(),
        start: Some(board.point_under(event)),
        is_finger: event.pointer_type() != "mouse",
        hovered: board.press.hovered,
        ..Press::default()
    };
}

fn travel(page: &mut Page, event: &PointerEvent) {
    let (at, press) = (page.board.point_under(event), &mut page.board.press);
    if press.is_by_another_finger_than(event) {
        return;
    }
    // A button that was let go beside the board went unheard.
    let is_held = event.buttons() != 0;
    if let Some(start) = press.start
        && is_held
        && !press.has_travelled
        && !press.is_within(DRAG_THRESHOLD, at)
    {
        press.has_travelled = true;
        begin_drag(page, start);
    }
    if let Some(drag) = page.board.drag {
        page.board.set_drag(Some(Drag { at, ..drag }));
        page.board.draw_next_frame();
    }
    if page.board.drag.is_some() || event.pointer_type() != "touch" {
        let square = page.board.square_at(at);
        hover(page, square);
    }
}

fn begin_drag(page: &mut Page, start: Point) {
    let Some(from) = page.board.square_at(start) else { return };
    page.handle(Event::Grab(from));
    let board = &mut page.board;
    if board.shown.as_ref().is_some_and(|(view, _)| view.selected == Some(from)) {
        board.drag = Some(Drag { from, at: start, is_finger: board.press.is_finger });
        (board.press.start, board.press.is_spent) = (None, true);
        board.grid.element.set_pointer_capture(board.press.pointer).ok();
    }
}

fn lift(page: &mut Page, event: &PointerEvent) {
    let (at, press) = (page.board.point_under(event), &mut page.board.press);
    if press.is_by_another_finger_than(event) {
        return;
    }
    press.is_spent |= press.is_finger;
    let is_tap = press.is_finger && press.is_within(LONGEST_SLIP, at);
    release(page, page.board.square_at(at));
    if is_tap {
        choose(page, event, Event::Touch);
    }
}

fn release(page: &mut Page, square: Option<Square>) {
    page.board.press.start = None;
    if page.board.drag.is_some() {
        page.board.set_drag(None);
        page.handle(Event::Drop(square));
        hover(page, None);
    }
}

pub(super) fn hover(page: &mut Page, square: Option<Square>) {
    if std::mem::replace(&mut page.board.press.hovered, square) != square {
        page.handle(Event::Hover(square));
    }
}

fn click(page: &mut Page, event: &MouseEvent) {
    // A screen reader's click has no `detail`, and no press before it.
    if !std::mem::take(&mut page.board.press.is_spent) || event.detail() == 0 {
        choose(page, event, Event::Click);
    }
}

fn choose(page: &mut Page, event: &MouseEvent, how: fn(Square) -> Event) {
    if let Some(square) = square_of(event) {
        page.board.grid.move_cursor(square, false);
        page.handle(how(square));
    }
}

pub(super) fn square_of(event: &web_sys::Event) -> Option<Square> {
    dom::target_within(event, "[data-square]")?.attribute("data-square").parse().ok()
}

impl Board {
    /// In squares from the top left one's corner.
    fn point_under(&self, event: &MouseEvent) -> Point {
        let area = self.grid.element.get_bounding_client_rect();
        let size = self.painter.as_ref().map_or(0.0, |painter| painter.layout.extent().0);
        let (x, y) =
            (f64::from(event.client_x()) - area.left(), f64::from(event.client_y()) - area.top());
        (x / area.width() * size, y / area.height() * size)
    }

    fn square_at(&self, point: Point) -> Option<Square> {
        self.painter.as_ref()?.layout.square_at(point)
    }
}
