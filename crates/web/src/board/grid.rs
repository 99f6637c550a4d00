//! An element on every square, for the keyboard, screen readers and tests.

use longhouse_app::{BoardView, words::SquareLabel};
use longhouse_rules::{Piece, Square, Variant};
use web_sys::{Element, Event};

use crate::{
    board::focus,
    ui::{
        dom::{self, ElementExt},
        memo::Memo,
    },
};

pub fn element() -> Element {
    dom::find("#squares")
}

pub fn cell(square: Square) -> Element {
    dom::find(&format!("[data-square={square}]"))
}

/// The square on which a DOM event happened.
pub fn square_of(event: &Event) -> Option<Square> {
    dom::target_within(event, "[data-square]")?.attribute("data-square").parse().ok()
}

#[derive(Default)]
pub struct Grid {
    /// In the order of their squares.
    cells: Vec<Cell>,
    size: Memo<u8>,
    variant: Memo<Variant>,
    is_movable: Memo<bool>,
}

impl Grid {
    pub fn show(&mut self, board: &BoardView) {
        if let Some(variant) = self.variant.changed(board.position.variant()) {
            element().set("aria-label", &format!("{} board", variant.title()));
        }
        if let Some(&size) = self.size.changed(board.position.variant().size()) {
            self.rebuild(size);
        }
        if let Some(&is_movable) = self.is_movable.changed(board.is_movable) {
            element().flag("data-movable", is_movable);
        }
        self.cells.iter_mut().for_each(|cell| cell.show(board));
    }

    fn rebuild(&mut self, size: u8) {
        let grid = element();
        let had_focus = grid.contains(dom::document().active_element().as_deref());
        self.cells = Square::all(size).map(Cell::new).collect();
        grid.clear();
        for cells in self.cells.chunks(size.into()).rev() {
            let row = grid.add_text("div", "");
            row.set("role", "row");
            cells.iter().for_each(|cell| row.add(&cell.element));
        }
        focus::set_cursor(&cell(Square::centre(size)));
        if had_focus {
            focus::board();
        }
    }
}

struct Cell {
    square: Square,
    element: Element,
    name: Memo<SquareLabel>,
    piece: Memo<Option<Piece>>,
    is_selected: Memo<bool>,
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
        if let Some(name) = self.name.changed(board.label(self.square)) {
            self.element.set("aria-label", &name.to_string());
        }
        if let Some(piece) = self.piece.changed(board.position.piece_at(self.square)) {
            self.element.set_or_remove("data-piece", piece.map(Piece::name));
        }
        if let Some(is_selected) = self.is_selected.changed(board.selected == Some(self.square)) {
            self.element.set_or_remove("aria-selected", is_selected.then_some("true"));
        }
    }
}
