//! The live board: a canvas, redrawn only when something changes, under a grid of real elements.

mod grid;
mod input;
mod keyboard;

use gloo_render::{AnimationFrame, request_animation_frame};
use grid::Grid;
use input::Press;
use longhouse_app::BoardView;
use longhouse_rules::Turn;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Event, HtmlCanvasElement, MediaQueryList};

use crate::{
    dom,
    page::with_page,
    paint::{Area, Drag, Layout, Motion, Painter, Style, damage},
};

/// Phones refuse much larger canvases.
const MOST_PIXELS_ACROSS: f64 = 3000.0;
const LEAST_WIDTH: f64 = 120.0;

pub struct Board {
    canvas: HtmlCanvasElement,
    grid: Grid,
    shown: Option<(BoardView, Style)>,
    /// `None` when the size, style or kind of board has changed.
    painter: Option<Painter>,
    /// What has changed since it was painted.
    stale: Option<Area>,
    /// With the time at which it began.
    motion: Option<(Motion, f64)>,
    reduced_motion: MediaQueryList,
    frame: Option<AnimationFrame>,
    press: Press,
    drag: Option<Drag>,
}

pub fn listen() {
    input::listen();
    dom::on_resize("#stage", || with_page(|page| page.board.refit()));
    if let Some(viewport) = dom::window().visual_viewport() {
        dom::listen(&viewport, "resize", |_: &Event| with_page(|page| page.board.refit()));
    }
    watch_density();
    // Browsers blank canvases in hidden tabs, cached sprites included.
    let repaint = |_: &Event| with_page(|page| page.board.start_afresh());
    dom::listen(&dom::document(), "visibilitychange", repaint);
    dom::listen(&dom::window(), "pageshow", repaint);
    dom::listen(&dom::find("#board canvas"), "contextrestored", repaint);
}

/// A media query can only tell when the density stops being what it is now.
fn watch_density() {
    let density =
        js_sys::Number::from(dom::window().device_pixel_ratio()).to_fixed(4).unwrap_throw();
    let query = dom::media(&format!("(resolution: {}dppx)", String::from(density)));
    gloo_events::EventListener::once(&query, "change", |_| {
        with_page(|page| page.board.refit());
        watch_density();
    })
    .forget();
}

impl Board {
    pub fn new() -> Self {
        Self {
            canvas: dom::find("#board canvas").unchecked_into(),
            grid: Grid::new(),
            shown: None,
            painter: None,
            stale: None,
            motion: None,
            reduced_motion: dom::media("(prefers-reduced-motion: reduce)"),
            frame: None,
            press: Press::default(),
            drag: None,
        }
    }

    /// Brings the grid up to date at once; the canvas follows with [`draw`](Self::draw).
    pub fn show(&mut self, board: &BoardView, style: Style) {
        let before = self.shown.replace((board.clone(), style));
        if before == self.shown {
            return;
        }
        match before {
            Some((old, old_style))
                if (old.position.variant(), old_style) == (board.position.variant(), style) =>
            {
                self.spoil(damage::between(&old, board));
                if old.position != board.position {
                    self.stop_motion();
                }
            }
            _ => (self.painter, self.motion) = (None, None),
        }
        if self.drag.is_some_and(|drag| board.selected != Some(drag.from)) {
            self.set_drag(None);
        }
        self.grid.show(board);
    }

    pub fn animate(&mut self, turn: Turn, was_dragged: bool) {
        if !self.reduced_motion.matches() {
            let ends_game =
                self.shown.as_ref().is_some_and(|(board, _)| !board.decisive.is_empty());
            self.stop_motion();
            self.motion = Some((Motion::new(turn, was_dragged, ends_game), clock()));
            self.draw_next_frame();
        }
    }

    fn stop_motion(&mut self) {
        if self.motion.take().is_some() {
            self.spoil_all();
        }
    }

    fn set_drag(&mut self, drag: Option<Drag>) {
        self.drag = drag;
        self.spoil_all();
    }

    fn spoil(&mut self, area: Option<Area>) {
        self.stale = self.stale.into_iter().chain(area).reduce(Area::with);
    }

    fn spoil_all(&mut self) {
        self.stale = self.shown.as_ref().map(|(board, _)| Area::whole(board.position.variant()));
    }

    /// Paints a frame of some board's last turn, and the true picture over it at once.
    pub fn rehearse(&mut self, board: &BoardView) {
        if let Some((painter, turn)) = self.painter.as_ref().zip(board.last.clone()) {
            painter.repaint(
                painter.layout.window,
                board,
                Some(&Motion::new(turn, false, false)),
                None,
            );
        }
        self.spoil_all();
        self.paint();
    }

    /// Paints what has changed, unless a frame is about to.
    pub fn draw(&mut self) {
        if self.frame.is_none() || self.painter.is_none() {
            self.paint();
        }
    }

    fn paint(&mut self) {
        let Some((board, style)) = &self.shown else { return };
        let painter = self.painter.get_or_insert_with(|| {
            let layout = fit(board, *style);
            self.grid.lay_over(&layout);
            self.stale = Some(layout.window);
            Painter::new(&self.canvas, layout, style.is_dark)
        });
        let motion = self.motion.as_mut().map(|(motion, began)| {
            motion.elapsed = clock() - *began;
            &*motion
        });
        let moving = motion.map(|motion| motion.area(painter.layout.window));
        if let Some(area) = self.stale.take().into_iter().chain(moving).reduce(Area::with) {
            painter.repaint(area, board, motion, self.drag);
        }
        self.motion.take_if(|(motion, _)| motion.is_over());
        if self.motion.is_some() {
            self.draw_next_frame();
        }
    }

    fn draw_next_frame(&mut self) {
        self.frame.get_or_insert_with(|| {
            request_animation_frame(|_| {
                with_page(|page| {
                    page.board.frame = None;
                    page.board.paint();
                });
            })
        });
    }

    fn refit(&mut self) {
        let wanted = self.shown.as_ref().map(|(board, style)| fit(board, *style));
        if wanted != self.painter.as_ref().map(|painter| painter.layout) {
            self.start_afresh();
        }
    }

    fn start_afresh(&mut self) {
        self.painter = None;
        self.draw();
    }
}

/// The largest board that the stage holds, with a pixel for each of the screen's.
fn fit(board: &BoardView, style: Style) -> Layout {
    let (window, stage) = (dom::window(), dom::find("#stage"));
    let width = f64::from(stage.client_width().min(stage.client_height())).max(LEAST_WIDTH);
    let zoom =
        window.visual_viewport().map_or(1.0, |viewport| (viewport.scale() - 0.05).ceil().max(1.0));
    let density = (window.device_pixel_ratio() * zoom).min(MOST_PIXELS_ACROSS / width);
    Layout::whole(board.position.variant(), width, density, style.has_coordinates)
}

fn clock() -> f64 {
    dom::window().performance().unwrap_throw().now()
}
