//! An element on every square, for the keyboard, screen readers and tests.

use longhouse_app::BoardView;
use longhouse_rules::{Piece, Square};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::Element;

use crate::{
    dom::{self, ElementExt},
    paint::Layout,
};

pub struct Grid {
    pub element: Element,
    size: u8,
    /// In the order of their squares, each with the name that it was last given.
    cells: Vec<(Element, String)>,
    /// The one square that Tab stops at.
    pub cursor: Square,
}

impl Grid {
    pub fn new() -> Self {
        Self {
            element: dom::find("#squares"),
            size: 0,
            cells: Vec::new(),
            cursor: Square::new(0, 0),
        }
    }

    pub fn show(&mut self, board: &BoardView) {
        let variant = board.position.variant();
        if variant.size() != self.size {
            self.rebuild(variant.size());
        }
        self.element.set("aria-label", &format!("{} board", variant.title()));
        self.element.flag("data-movable", board.is_movable);
        for (square, (cell, name)) in Square::all(self.size).zip(&mut self.cells) {
            let new_name = board.describe(square);
            if new_name != *name {
                cell.set("aria-label", &new_name);
                cell.set_or_remove("data-piece", board.position.piece_at(square).map(Piece::name));
                cell.set_or_remove(
                    "aria-selected",
                    (board.selected == Some(square)).then_some("true"),
                );
                *name = new_name;
            }
        }
    }

    fn rebuild(&mut self, size: u8) {
        let had_focus = self.element.contains(dom::document().active_element().as_deref());
        self.size = size;
        self.cells = Square::all(size).map(|square| (cell(square), String::new())).collect();
        self.element.clear();
        for cells in self.cells.chunks(size.into()).rev() {
            let row = self.element.add_text("div", "");
            row.set("role", "row");
            cells.iter().for_each(|(cell, _)| row.add(cell));
        }
        self.cursor = Square::new(size / 2, size / 2);
        self.move_cursor(self.cursor, had_focus);
    }

    pub fn move_cursor(&mut self, to: Square, takes_focus: bool) {
        self.cell(self.cursor).set("tabindex", "-1");
        self.cursor = to;
        self.cell(to).set("tabindex", "0");
        if takes_focus {
            self.cell(to).take_focus();
        }
    }

    /// The square so many files and ranks from the cursor, stopping at the edge.
    pub fn beside_cursor(&self, files: i8, ranks: i8) -> Square {
        let shifted = |at: u8, by| at.saturating_add_signed(by).min(self.size - 1);
        Square::new(shifted(self.cursor.file(), files), shifted(self.cursor.rank(), ranks))
    }

    /// Sizes the canvas's box, and puts the grid exactly on the painted squares.
    pub fn lay_over(&self, layout: &Layout) {
        let board = dom::find("#board");
        let lengths = [
            ("--width", layout.width),
            ("--left", layout.origin.0),
            ("--top", layout.origin.1),
            ("--squares", layout.cell * f64::from(self.size)),
        ];
        for (property, pixels) in lengths {
            set_length(&board, property, pixels, layout.density);
        }
    }

    fn cell(&self, square: Square) -> &Element {
        &self.cells[usize::from(square.rank() * self.size + square.file())].0
    }
}

fn cell(square: Square) -> Element {
    let cell = dom::create("div");
    cell.set("role", "gridcell");
    cell.set("tabindex", "-1");
    cell.set("data-square", &square.to_string());
    cell
}

/// Sets a style property to a length given in device pixels.
fn set_length(element: &Element, property: &str, pixels: f64, density: f64) {
    // Hundredths are plenty, and keep float formatting out of the download.
    let hundredths = (pixels / density * 100.0).round() as u32;
    let style = element.unchecked_ref::<web_sys::HtmlElement>().style();
    style
        .set_property(property, &format!("{}.{:02}px", hundredths / 100, hundredths % 100))
        .unwrap_throw();
}
