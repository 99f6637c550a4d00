//! The few shapes from which everything is drawn.

use std::f64::consts::TAU;

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::layout::Point;
use crate::ui::dom;

/// Colours from the inside out, each with how far out it lies.
pub type Stops<'a> = &'a [(f32, &'a str)];

pub struct Pen(CanvasRenderingContext2d);

impl Pen {
    /// Sizes a canvas, which also clears it.
    pub fn on(canvas: &HtmlCanvasElement, width: f64, height: f64) -> Self {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d").unwrap_throw().unwrap_throw().unchecked_into();
        context.set_line_cap("round");
        context.set_line_join("round");
        Self(context)
    }

    /// A new canvas with a drawing on it.
    pub fn sketch(width: f64, height: f64, draw: impl FnOnce(&Self)) -> HtmlCanvasElement {
        let canvas = dom::create("canvas").unchecked_into();
        draw(&Self::on(&canvas, width, height));
        canvas
    }

    /// Draws with `origin` as (0, 0), and `scale` as one unit.
    pub fn within(&self, origin: Point, scale: f64, draw: impl FnOnce(&Self)) {
        self.0.save();
        self.0.transform(scale, 0.0, 0.0, scale, origin.0, origin.1).unwrap_throw();
        draw(self);
        self.0.restore();
    }

    /// Draws turned clockwise about (0, 0), by an angle in radians.
    pub fn turned(&self, angle: f64, draw: impl FnOnce(&Self)) {
        self.0.save();
        self.0.rotate(angle).unwrap_throw();
        draw(self);
        self.0.restore();
    }

    pub fn faded(&self, opacity: f64, draw: impl FnOnce(&Self)) {
        self.0.save();
        self.0.set_global_alpha(self.0.global_alpha() * opacity.clamp(0.0, 1.0));
        draw(self);
        self.0.restore();
    }

    pub fn dashed(&self, dash: f64, gap: f64, draw: impl FnOnce(&Self)) {
        self.0.save();
        self.0.set_line_dash(&js_sys::Array::of2(&dash.into(), &gap.into())).unwrap_throw();
        draw(self);
        self.0.restore();
    }

    /// Draws inside a rectangle alone.
    pub fn clipped(&self, corner: Point, size: Point, draw: impl FnOnce(&Self)) {
        self.0.save();
        self.0.begin_path();
        self.0.rect(corner.0, corner.1, size.0, size.1);
        self.0.clip();
        draw(self);
        self.0.restore();
    }

    pub fn replace_with(&self, picture: &HtmlCanvasElement) {
        self.0.draw_image_with_html_canvas_element(picture, 0.0, 0.0).ok();
    }

    pub fn image(&self, picture: &HtmlCanvasElement, (x, y): Point, (width, height): (f64, f64)) {
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        self.0
            .draw_image_with_html_canvas_element_and_dw_and_dh(picture, left, top, width, height)
            .ok();
    }

    pub fn rectangle(&self, (left, top): Point, (width, height): Point, colour: &str) {
        self.0.set_fill_style_str(colour);
        self.0.fill_rect(left, top, width, height);
    }

    /// Fills the square around a centre.
    pub fn tile(&self, (x, y): Point, colour: &str) {
        self.rectangle((x - 0.5, y - 0.5), (1.0, 1.0), colour);
    }

    /// The same with a gap and rounded corners, as a paving stone.
    pub fn slab(&self, centre: Point, colour: &str) {
        const SLAB: &str =
            "M-38-47H38Q47-47 47-38V38Q47 47 38 47H-38Q-47 47-47 38V-38Q-47-47-38-47";
        self.within(centre, 0.01, |pen| pen.shape(SLAB, colour));
    }

    /// Outlines a square of this side around a centre.
    pub fn frame(&self, (x, y): Point, side: f64, width: f64, colour: &str) {
        self.0.begin_path();
        self.0.rect(x - side / 2.0, y - side / 2.0, side, side);
        self.stroke(width, colour);
    }

    pub fn disc(&self, centre: Point, radius: f64, colour: &str) {
        self.circle(centre, radius);
        self.0.set_fill_style_str(colour);
        self.0.fill();
    }

    /// A disc whose colours spread from the point where the light falls.
    pub fn lit_disc(&self, centre: Point, radius: f64, light: Point, stops: Stops<'_>) {
        let gradient: CanvasGradient = self
            .0
            .create_radial_gradient(light.0, light.1, 0.0, centre.0, centre.1, radius)
            .unwrap_throw();
        for &(offset, colour) in stops {
            gradient.add_color_stop(offset, colour).unwrap_throw();
        }
        self.circle(centre, radius);
        self.0.set_fill_style_canvas_gradient(&gradient);
        self.0.fill();
    }

    pub fn ring(&self, centre: Point, radius: f64, width: f64, colour: &str) {
        self.circle(centre, radius);
        self.stroke(width, colour);
    }

    pub fn line(&self, from: Point, to: Point, width: f64, colour: &str) {
        self.lines(&[(from, to)], width, colour);
    }

    /// Several lines as one stroke, so that a translucent colour stays even where they meet.
    pub fn lines(&self, lines: &[(Point, Point)], width: f64, colour: &str) {
        self.0.begin_path();
        for (from, to) in lines {
            self.0.move_to(from.0, from.1);
            self.0.line_to(to.0, to.1);
        }
        self.stroke(width, colour);
    }

    pub fn curve(&self, [start, first, second, end]: [Point; 4], width: f64, colour: &str) {
        self.0.begin_path();
        self.0.move_to(start.0, start.1);
        self.0.bezier_curve_to(first.0, first.1, second.0, second.1, end.0, end.1);
        self.stroke(width, colour);
    }

    /// Filled, and with a rim that rounds its corners.
    pub fn polygon(&self, corners: &[Point], rim: f64, colour: &str) {
        self.0.begin_path();
        corners.iter().for_each(|&(x, y)| self.0.line_to(x, y));
        self.0.close_path();
        self.0.set_fill_style_str(colour);
        self.0.fill();
        self.stroke(rim, colour);
    }

    /// Fills an SVG path.
    pub fn shape(&self, path: &str, colour: &str) {
        self.0.set_fill_style_str(colour);
        self.0.fill_with_path_2d(&Path2d::new_with_path_string(path).unwrap_throw());
    }

    /// Strokes an SVG path.
    pub fn outline(&self, path: &str, width: f64, colour: &str) {
        self.0.set_line_width(width);
        self.0.set_stroke_style_str(colour);
        self.0.stroke_with_path(&Path2d::new_with_path_string(path).unwrap_throw());
    }

    /// Narrowed to `room` if the font is a wide one.
    pub fn label(&self, text: &str, (x, y): Point, pixels: u32, room: f64, colour: &str) {
        self.0.set_font(&format!("500 {pixels}px system-ui, sans-serif"));
        self.0.set_text_align("center");
        self.0.set_text_baseline("middle");
        self.0.set_fill_style_str(colour);
        self.0.fill_text_with_max_width(text, x, y, room).unwrap_throw();
    }

    fn circle(&self, (x, y): Point, radius: f64) {
        self.0.begin_path();
        self.0.arc(x, y, radius.max(0.0), 0.0, TAU).unwrap_throw();
    }

    fn stroke(&self, width: f64, colour: &str) {
        self.0.set_line_width(width);
        self.0.set_stroke_style_str(colour);
        self.0.stroke();
    }
}
