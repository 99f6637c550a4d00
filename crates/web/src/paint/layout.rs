//! Where the squares lie on a canvas.

use longhouse_rules::{Square, Variant};

/// A place, rightwards and downwards.
pub type Point = (f64, f64);

/// Below this width, in CSS pixels, the frame is kept only where it carries coordinates.
const COMPACT_BELOW: f64 = 480.0;

/// Lengths are in device pixels, and whole, so that lines and sprites are not smeared.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub variant: Variant,
    /// The lowest and the highest square shown.
    pub window: (Square, Square),
    pub width: f64,
    pub height: f64,
    pub cell: f64,
    /// The top left corner of the squares.
    pub origin: Point,
    /// Device pixels to a CSS pixel.
    pub density: f64,
    pub has_coordinates: bool,
}

impl Layout {
    /// The whole board, `width` CSS pixels across.
    pub fn whole(variant: Variant, width: f64, density: f64, has_coordinates: bool) -> Self {
        let last = variant.size() - 1;
        Self::part(
            variant,
            (Square::new(0, 0), Square::new(last, last)),
            width,
            density,
            has_coordinates,
        )
    }

    pub fn part(
        variant: Variant,
        window: (Square, Square),
        width: f64,
        density: f64,
        has_coordinates: bool,
    ) -> Self {
        let is_compact = width < COMPACT_BELOW;
        let frame = if is_compact { 3.0 } else { width * 0.034 };
        let lettered = if has_coordinates { frame.max(15.0) } else { frame };
        let (files, ranks) = extent(window);
        let width = (width * density).floor();
        let cell = ((width - (frame + lettered) * density) / files).floor().max(1.0);
        let spare = width - files * cell;
        let left = ((spare + (lettered - frame) * density) / 2.0).round();
        let height = ranks * cell + spare;
        Self {
            variant,
            window,
            width,
            height,
            cell,
            origin: (left, spare - left),
            density,
            has_coordinates,
        }
    }

    /// How many files and ranks are shown.
    pub fn extent(&self) -> (f64, f64) {
        extent(self.window)
    }

    pub fn shows(&self, square: Square) -> bool {
        let (low, high) = self.window;
        (low.file()..=high.file()).contains(&square.file())
            && (low.rank()..=high.rank()).contains(&square.rank())
    }

    /// In squares from the origin.
    pub fn centre(&self, square: Square) -> Point {
        let (low, high) = self.window;
        (
            f64::from(square.file()) - f64::from(low.file()) + 0.5,
            f64::from(high.rank()) - f64::from(square.rank()) + 0.5,
        )
    }

    /// The square at a point given in squares from the origin.
    pub fn square_at(&self, (x, y): Point) -> Option<Square> {
        let ((low, high), (files, ranks)) = (self.window, self.extent());
        let is_inside = (0.0..files).contains(&x) && (0.0..ranks).contains(&y);
        is_inside.then(|| Square::new(low.file() + x as u8, high.rank() - y as u8))
    }
}

fn extent((low, high): (Square, Square)) -> (f64, f64) {
    (f64::from(high.file() - low.file() + 1), f64::from(high.rank() - low.rank() + 1))
}

/// The point so far along the way from one point to another.
pub fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub fn distance(from: Point, to: Point) -> f64 {
    ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt()
}
