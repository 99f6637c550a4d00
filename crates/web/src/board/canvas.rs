//! The live board's canvas, which is painted only when and where something changes.

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use longhouse_app::BoardView;
use longhouse_rules::Turn;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Event, HtmlCanvasElement};

use crate::{
    board::paint::{Area, Drag, Layout, Motion, Painter, damage},
    ui::{
        dom::{self, ElementExt},
        shared::Shared,
    },
};

/// Phones refuse much larger canvases.
const MOST_PIXELS_ACROSS: f64 = 3000.0;
const LEAST_WIDTH: f64 = 120.0;

/// What decides the board's look, besides its size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub is_dark: bool,
    pub has_coordinates: bool,
}

pub struct Canvas {
    /// By which a frame finds its way back here.
    handle: Shared<Self>,
    element: HtmlCanvasElement,
    shown: Option<(BoardView, Style)>,
    /// `None` when the size, style or kind of board has changed.
    painter: Option<Painter>,
    /// What has changed since it was painted.
    dirty: Option<Area>,
    /// With the time at which it began.
    motion: Option<(Motion, f64)>,
    frame: Option<AnimationFrame>,
    drag: Option<Drag>,
}

impl Canvas {
    pub fn new() -> Shared<Self> {
        let element = dom::find("#board canvas");
        let canvas = Shared::new_cyclic(|handle| Self {
            handle,
            element: element.clone().unchecked_into(),
            shown: None,
            painter: None,
            dirty: None,
            motion: None,
            frame: None,
            drag: None,
        });
        dom::on_resize(&dom::find("#stage"), canvas.callback(Self::resize));
        if let Some(viewport) = dom::window().visual_viewport() {
            canvas.listen(&viewport, "resize", |canvas, _: &Event| canvas.resize());
        }
        watch_density(canvas.clone());
        // Browsers blank canvases in hidden tabs, cached sprites included.
        let reset = |canvas: &mut Self, _: &Event| canvas.reset();
        canvas.listen(&dom::document(), "visibilitychange", reset);
        canvas.listen(&dom::window(), "pageshow", reset);
        canvas.listen(&element, "contextrestored", reset);
        canvas
    }

    pub fn show(&mut self, board: BoardView, style: Style) {
        match self.shown.take() {
            Some((old, old_style))
                if (old.position.variant(), old_style) == (board.position.variant(), style) =>
            {
                self.invalidate(damage::between(&old, &board));
                if old.position != board.position {
                    self.stop_motion();
                }
            }
            _ => (self.painter, self.motion) = (None, None),
        }
        self.shown = Some((board, style));
    }

    pub fn animate(&mut self, turn: Turn, was_dragged: bool) {
        let ends_game = self.shown.as_ref().is_some_and(|(board, _)| !board.decisive.is_empty());
        self.stop_motion();
        self.motion = Some((Motion::new(turn, was_dragged, ends_game), clock()));
        self.request_frame();
    }

    pub fn set_drag(&mut self, drag: Option<Drag>) {
        if std::mem::replace(&mut self.drag, drag) != drag {
            self.invalidate_all();
            self.request_frame();
        }
    }

    /// Paints what has changed, unless a frame is about to.
    pub fn draw(&mut self) {
        if self.frame.is_none() || self.painter.is_none() {
            self.paint();
        }
    }

    fn stop_motion(&mut self) {
        if self.motion.take().is_some() {
            self.invalidate_all();
        }
    }

    fn invalidate(&mut self, area: Option<Area>) {
        self.dirty = self.dirty.into_iter().chain(area).reduce(Area::union);
    }

    fn invalidate_all(&mut self) {
        self.dirty = self.painter.as_ref().map(|painter| painter.layout().window);
    }

    fn paint(&mut self) {
        let Some((board, style)) = &self.shown else { return };
        let painter = self.painter.get_or_insert_with(|| {
            let layout = fit(board, *style);
            publish(&layout);
            self.dirty = Some(layout.window);
            Painter::new(&self.element, layout, style.is_dark)
        });
        let motion = self.motion.as_mut().map(|(motion, began)| {
            motion.elapsed = clock() - *began;
            &*motion
        });
        let moving = motion.map(|motion| motion.area(painter.layout().window));
        if let Some(area) = self.dirty.take().into_iter().chain(moving).reduce(Area::union) {
            painter.repaint(area, board, motion, self.drag);
        }
        self.motion.take_if(|(motion, _)| motion.is_over());
        if self.motion.is_some() {
            self.request_frame();
        }
    }

    fn request_frame(&mut self) {
        let paint = self.handle.callback(|canvas| {
            canvas.frame = None;
            canvas.paint();
        });
        self.frame.get_or_insert_with(|| request_animation_frame(move |_| paint()));
    }

    fn resize(&mut self) {
        let wanted = self.shown.as_ref().map(|(board, style)| fit(board, *style));
        if wanted != self.painter.as_ref().map(Painter::layout) {
            self.reset();
        }
    }

    fn reset(&mut self) {
        self.painter = None;
        self.draw();
    }
}

/// A media query can only tell when the density stops being what it is now.
fn watch_density(canvas: Shared<Canvas>) {
    let density = dom::decimal(dom::window().device_pixel_ratio());
    let query = dom::media(&format!("(resolution: {density}dppx)"));
    EventListener::once(&query, "change", |_| {
        canvas.update(Canvas::resize);
        watch_density(canvas);
    })
    .forget();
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

/// Tells the styles the canvas's size, and where on it the grid must lie.
fn publish(layout: &Layout) {
    let board = dom::find("#board");
    let lengths = [
        ("--width", layout.width),
        ("--left", layout.origin.0),
        ("--top", layout.origin.1),
        ("--squares", layout.cell * layout.extent().0),
    ];
    for (property, pixels) in lengths {
        board.set_style(property, &format!("{}px", dom::decimal(pixels / layout.density)));
    }
}

fn clock() -> f64 {
    dom::window().performance().unwrap_throw().now()
}
