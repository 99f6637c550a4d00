//! Mouse, finger and keyboard on the board, as the app's events.
//!
//! A mouse chooses with `click`, which is also all that a screen reader sends. A finger chooses
//! as it lifts, which spares a slow phone the mouse events that lead up to a click.

use longhouse_app::Event;
use longhouse_rules::Square;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

use super::Board;
use crate::{
    dom::{self, ElementExt},
    page::{Page, with_page},
    paint::{Drag, Point},
};

/// How far, in squares, a pointer has to go before a press is a drag.
const DRAG_THRESHOLD: f64 = 0.35;

/// The latest press on the board.
#[derive(Default)]
pub struct Press {
    /// Where it began, while it lasts.
    start: Option<Point>,
    is_finger: bool,
    /// Whether it has done its work, so that a click may follow which means nothing.
    is_spent: bool,
    hovered: Option<Square>,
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
    on("keydown", key);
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
    if !event.is_primary() || event.button() != 0 {
        return release(page, None);
    }
    let (start, is_finger) = (Some(page.board.point_under(event)), event.pointer_type() != "mouse");
    page.board.press = Press { start, is_finger, is_spent: false, ..page.board.press };
}

fn travel(page: &mut Page, event: &PointerEvent) {
    let at = page.board.point_under(event);
    let has_left =
        |start: &Point| (at.0 - start.0).abs().max((at.1 - start.1).abs()) > DRAG_THRESHOLD;
    if let Some(start) =
        page.board.press.start.filter(|start| page.board.drag.is_none() && has_left(start))
    {
        begin_drag(page, start, event.pointer_id());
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

fn begin_drag(page: &mut Page, start: Point, pointer: i32) {
    page.board.press.start = None;
    let Some(from) = page.board.square_at(start) else { return };
    page.handle(Event::Grab(from));
    let board = &mut page.board;
    if board.shown.as_ref().is_some_and(|(view, _)| view.selected == Some(from)) {
        board.drag = Some(Drag { from, at: start, is_finger: board.press.is_finger });
        board.press.is_spent = true;
        board.grid.element.set_pointer_capture(pointer).ok();
    }
}

fn lift(page: &mut Page, event: &PointerEvent) {
    let press = &mut page.board.press;
    if press.is_finger && press.start.take().is_some() {
        press.is_spent = true;
        choose(page, event, true);
    } else {
        let square = page.board.square_under(event);
        release(page, square);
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

fn hover(page: &mut Page, square: Option<Square>) {
    if std::mem::replace(&mut page.board.press.hovered, square) != square {
        page.handle(Event::Hover(square));
    }
}

fn click(page: &mut Page, event: &MouseEvent) {
    let press = &mut page.board.press;
    let (is_spent, is_finger) =
        (std::mem::take(&mut press.is_spent), std::mem::take(&mut press.is_finger));
    // A screen reader's click has no `detail`, and no press before it.
    if event.detail() == 0 {
        choose(page, event, false);
    } else if !is_spent {
        choose(page, event, is_finger);
    }
}

fn choose(page: &mut Page, event: &MouseEvent, is_finger: bool) {
    if let Some(square) = square_of(event) {
        page.board.grid.move_cursor(square, false);
        page.handle(if is_finger { Event::Touch(square) } else { Event::Click(square) });
    }
}

fn key(page: &mut Page, event: &KeyboardEvent) {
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

fn square_of(event: &web_sys::Event) -> Option<Square> {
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

    fn square_under(&self, event: &MouseEvent) -> Option<Square> {
        self.square_at(self.point_under(event))
    }
}
