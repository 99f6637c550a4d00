//! The live board: a canvas under a grid of real elements, which takes the input.

mod arrows;
mod canvas;
pub mod focus;
mod grid;
mod hover;
mod keyboard;
pub mod paint;
mod pointer;

use std::{cell::Cell, rc::Rc};

pub use canvas::Style;
use longhouse_app::{BoardView, Event};
use longhouse_rules::Turn;
use web_sys::MediaQueryList;

use self::{canvas::Canvas, grid::Grid, hover::Hover, paint::Motion, pointer::Pointer};
use crate::ui::{dom, memo::Memo, shared::Shared};

pub struct Board {
    shown: Memo<(BoardView, Style)>,
    canvas: Shared<Canvas>,
    grid: Grid,
    pointer: Shared<Pointer>,
    is_studying: Rc<Cell<bool>>,
    reduced_motion: MediaQueryList,
}

impl Board {
    pub fn new(send: fn(Event)) -> Self {
        let (canvas, hover) = (Canvas::new(), Hover::new(send));
        let is_studying = Rc::default();
        arrows::listen(Rc::clone(&is_studying), send);
        keyboard::listen(hover.clone(), Rc::clone(&is_studying), send);
        let pointer = Pointer::new(canvas.clone(), hover, send);
        let reduced_motion = dom::media("(prefers-reduced-motion: reduce)");
        let (shown, grid) = Default::default();
        Self { shown, canvas, grid, pointer, is_studying, reduced_motion }
    }

    /// In a review or an analysis.
    pub fn set_studying(&self, is_studying: bool) {
        self.is_studying.set(is_studying);
    }

    /// Brings the grid up to date at once; the canvas follows with [`draw`](Self::draw).
    pub fn show(&mut self, board: &BoardView, style: Style) {
        let Some((board, _)) = self.shown.changed((board.clone(), style)) else { return };
        let (position, selected, view) = (board.position, board.selected, board.clone());
        self.canvas.update(move |canvas| canvas.show(view, style));
        self.pointer.update(move |pointer| pointer.show(position, selected));
        self.grid.show(board);
    }

    /// Retells the turn that led to the position shown.
    pub fn animate(&self, turn: Turn, was_dragged: bool) {
        if !self.reduced_motion.matches() {
            self.canvas.update(move |canvas| canvas.animate(turn, was_dragged));
        }
    }

    /// How long that turn's piece would be on its way.
    pub fn landing_ms(&self, turn: &Turn, was_dragged: bool) -> u32 {
        if self.reduced_motion.matches() { 0 } else { Motion::arrival(turn, was_dragged) as u32 }
    }

    pub fn draw(&self) {
        self.canvas.update(Canvas::draw);
    }
}
