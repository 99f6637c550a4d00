//! What marks are drawn with. Each kind has a shape of its own as well as a colour.

use longhouse_rules::{Chain, Family, Piece, Square};
use web_sys::HtmlCanvasElement;

use super::{
    layout::{Layout, Point, between, distance},
    palette::Palette,
    pen::Pen,
    pieces,
};

/// A piece under the pointer.
#[derive(Clone, Copy, PartialEq)]
pub struct Drag {
    pub from: Square,
    pub at: Point,
    pub is_finger: bool,
}

/// Puts marks and pieces on one board's squares.
pub(super) struct Brush {
    pub layout: Layout,
    pub palette: &'static Palette,
    pub pen: Pen,
    sprites: [Option<HtmlCanvasElement>; Piece::ALL.len()],
}

impl Brush {
    pub fn new(canvas: &HtmlCanvasElement, layout: Layout, is_dark: bool) -> Self {
        let family = layout.variant.family();
        let sprite =
            |piece: Piece| (piece.family() == family).then(|| pieces::sprite(piece, layout.cell));
        Self {
            layout,
            palette: Palette::of(family, is_dark),
            pen: Pen::on(canvas, layout.width, layout.height),
            sprites: Piece::ALL.map(sprite),
        }
    }

    pub fn stamp(&self, piece: Piece, centre: Point, scale: (f64, f64)) {
        if let Some(sprite) = &self.sprites[piece as usize] {
            self.pen.image(sprite, centre, scale);
        }
    }

    pub fn is_tafl(&self) -> bool {
        self.layout.variant.family() == Family::Tafl
    }

    /// A chain, and so much of the line along which it hits.
    pub fn beam(&self, chain: &Chain, reach: f64) {
        const WIDTH: f64 = 0.72;
        let colour = self.palette.accent;
        let centre = |square| self.layout.centre(square);
        let (first, last) = (centre(chain.run[0]), centre(chain.run[chain.run.len() - 1]));
        let [start, end] = chain.line.map(centre);
        let (start, end) = (between(first, start, reach), between(last, end, reach));
        self.pen.faded(0.42, |pen| pen.line(start, end, WIDTH, colour));
        self.pen.faded(0.9, |pen| pen.line(first, last, WIDTH, colour));
    }

    pub fn arrow(&self, from: Point, to: Point, colour: &str, is_broken: bool) {
        const RIM: f64 = 0.07;
        let length = distance(from, to);
        let short_of_end = |units: f64| between(to, from, units / length);
        let (tip, neck, tail) =
            (short_of_end(-0.1), short_of_end(0.36), short_of_end(length - 0.3));
        let (across, down) = ((tip.1 - neck.1) * 0.58, (neck.0 - tip.0) * 0.58);
        let head = [tip, (neck.0 + across, neck.1 + down), (neck.0 - across, neck.1 - down)];
        for (rim, colour) in [(RIM, self.palette.halo), (0.0, colour)] {
            // Round ends lengthen each dash by the width of the line.
            let gap = if is_broken { 0.3 } else { 0.0 };
            self.pen.dashed(0.14, gap, |pen| pen.line(neck, tail, 0.18 + rim, colour));
            self.pen.polygon(&head, 0.02 + rim, colour);
        }
    }

    /// Where a piece was taken, or would be.
    pub fn cross(&self, (x, y): Point, arm: f64) {
        let strokes =
            [((x - arm, y - arm), (x + arm, y + arm)), ((x - arm, y + arm), (x + arm, y - arm))];
        self.pen.lines(&strokes, 0.17, self.palette.halo);
        self.pen.lines(&strokes, 0.1, self.palette.danger);
    }

    /// Short rays round a point, which fly outwards and thin away as `spent` goes from 0 to 1.
    pub fn sparks(&self, (x, y): Point, reach: f64, spent: f64, colour: &str) {
        const RAYS: [Point; 8] = [
            (0.92, 0.38),
            (0.38, 0.92),
            (-0.38, 0.92),
            (-0.92, 0.38),
            (-0.92, -0.38),
            (-0.38, -0.92),
            (0.38, -0.92),
            (0.92, -0.38),
        ];
        if spent <= 0.0 || spent >= 1.0 {
            return;
        }
        let at = |(across, down): Point, out: f64| (x + across * out, y + down * out);
        let [inner, outer] = [spent * spent, spent].map(|share| 0.35 + reach * share);
        let rays = RAYS.map(|ray| (at(ray, inner), at(ray, outer)));
        self.pen.lines(&rays, 0.12 * (1.0 - spent), colour);
    }
}
