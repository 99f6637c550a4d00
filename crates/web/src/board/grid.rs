//! An element on every square, for the keyboard, screen readers and tests.

use longhouse_app::BoardView;
use longhouse_rules::{Piece, Square, Variant};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::Element;

use crate::{
    dom::{self, ElementExt},
    latest::Latest,
    paint::Layout,
};

pub struct Grid {
    pub element: Element,
    size: u8,
    /// In the order of their squares.
    cells: Vec<Cell>,
    variant: Latest<Variant>,
    is_movable: Latest<bool>,
    /// The one square that Tab stops at.
    pub cursor: Square,
}

impl Grid {
    pub fn new() -> Self {
        Self {
            element: dom::find("#squares"),
            size: 0,
            cells: Vec::new(),
            variant: Latest::default(),
            is_movable: Latest::default(),
            cursor: Square::new(0, 0),
        }
    }

    pub fn show(&mut self, board: &BoardView) {
        if let Some(&variant) = self.variant.news(board.position.variant()) {
            self.element.set("aria-label", &format!("{} board", variant.title()));
            if variant.size() != self.size {
                self.rebuild(variant.size());
            }
        }
        if let Some(&is_movable) = self.is_movable.news(board.is_movable) {
            self.element.flag("data-movable", is_movable);
        }
        self.cells.iter_mut().for_each(|cell| cell.show(board));
    }

    fn rebuild(&mut self, size: u8) {
        let had_focus = self.element.contains(dom::document().active_element().as_deref());
        self.size = size;
        self.cells = Square::all(size).map(Cell::new).collect();
        self.element.clear();
        for cells in self.cells.chunks(size.into()).rev() {
            let row = self.element.add_text("div", "");
            row.set("role", "row");
            cells.iter().for_each(|cell| row.add(&cell.element));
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
        &self.cells[usize::from(square.rank() * self.size + square.file())].element
    }
}

struct Cell {
    square: Square,
    element: Element,
    name: Latest<String>,
    piece: Latest<Option<Piece>>,
    is_selected: Latest<bool>,
}

impl Cell {
    fn new(square: Square) -> Self {
        let element = dom::create("div");
        element.set("role", "gridcell");
        element.set("tabindex", "-1");
        element.set("data-square", &square.to_string());
        let (name, piece, is_selected) = Default::default();
        Self { square, element, name, piece, is_selected }
    }

    fn show(&mut self, board: &BoardView) {
        if let Some(name) = self.name.news(board.describe(self.square)) {
            self.element.set("aria-label", name);
        }
        if let Some(piece) = self.piece.news(board.position.piece_at(self.square)) {
            self.element.set_or_remove("data-piece", piece.map(Piece::name));
        }
        if let Some(is_selected) = self.is_selected.news(board.selected == Some(self.square)) {
            self.element.set_or_remove("aria-selected", is_selected.then_some("true"));
        }
    }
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
