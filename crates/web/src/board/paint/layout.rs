//! Where the squares lie on a canvas.

use longhouse_rules::{Square, Variant};

/// A place, rightwards and downwards.
pub type Point = (f64, f64);

type Axis = fn(Square) -> u8;

/// Below this width, in CSS pixels, the frame is kept only where it carries coordinates.
const COMPACT_BELOW: f64 = 480.0;

/// A rectangle of squares, by its lowest and its highest.
#[derive(Clone, Copy, PartialEq)]
pub struct Area {
    pub low: Square,
    pub high: Square,
}

impl Area {
    pub fn whole(variant: Variant) -> Self {
        let last = variant.size() - 1;
        Self { low: Square::new(0, 0), high: Square::new(last, last) }
    }

    pub fn contains(self, square: Square) -> bool {
        (self.low.file()..=self.high.file()).contains(&square.file())
            && (self.low.rank()..=self.high.rank()).contains(&square.rank())
    }

    /// The least that holds these squares and all that touch them, as far as `bounds` goes.
    pub fn around(squares: &[Square], bounds: Self) -> Option<Self> {
        let around = |square: &Square| {
            let low = |of: Axis| of(*square).saturating_sub(1).max(of(bounds.low));
            let high = |of: Axis| (of(*square) + 1).min(of(bounds.high));
            Self::from_ends(low, high)
        };
        squares.iter().map(around).reduce(Self::union)
    }

    /// The least that holds both.
    pub fn union(self, other: Self) -> Self {
        Self::from_ends(
            |of| of(self.low).min(of(other.low)),
            |of| of(self.high).max(of(other.high)),
        )
    }

    fn from_ends(low: impl Fn(Axis) -> u8, high: impl Fn(Axis) -> u8) -> Self {
        Self {
            low: Square::new(low(Square::file), low(Square::rank)),
            high: Square::new(high(Square::file), high(Square::rank)),
        }
    }

    /// Its files and ranks.
    pub fn extent(self) -> (f64, f64) {
        let Self { low, high } = self;
        (f64::from(high.file() - low.file() + 1), f64::from(high.rank() - low.rank() + 1))
    }
}

/// Lengths are in device pixels, and whole, so that lines and sprites are not smeared.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub variant: Variant,
    /// The squares shown.
    pub window: Area,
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
        Self::part(variant, Area::whole(variant), width, density, has_coordinates)
    }

    pub fn part(
        variant: Variant,
        window: Area,
        width: f64,
        density: f64,
        has_coordinates: bool,
    ) -> Self {
        let is_compact = width < COMPACT_BELOW;
        let frame = if is_compact { 3.0 } else { width * 0.034 };
        let lettered = if has_coordinates { frame.max(16.0) } else { frame };
        let (files, ranks) = window.extent();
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
        self.window.extent()
    }

    /// The top left corner and the size of an area, with the frame where it lies next to that.
    pub fn pixels_of(&self, area: Area) -> (Point, Point) {
        let ((left, bottom), (right, top)) = (self.centre(area.low), self.centre(area.high));
        let (files, ranks) = self.extent();
        let edge = |at: f64, squares: f64, origin: f64, length: f64| match at {
            0.0 => 0.0,
            _ if at == squares => length,
            _ => origin + at * self.cell,
        };
        let [left, right] =
            [left - 0.5, right + 0.5].map(|x| edge(x, files, self.origin.0, self.width));
        let [top, bottom] =
            [top - 0.5, bottom + 0.5].map(|y| edge(y, ranks, self.origin.1, self.height));
        ((left, top), (right - left, bottom - top))
    }

    /// In squares from the origin.
    pub fn centre(&self, square: Square) -> Point {
        let Area { low, high } = self.window;
        (
            f64::from(square.file()) - f64::from(low.file()) + 0.5,
            f64::from(high.rank()) - f64::from(square.rank()) + 0.5,
        )
    }

    /// The square at a point given in squares from the origin.
    pub fn square_at(&self, (x, y): Point) -> Option<Square> {
        let (Area { low, high }, (files, ranks)) = (self.window, self.extent());
        let is_inside = (0.0..files).contains(&x) && (0.0..ranks).contains(&y);
        is_inside.then(|| Square::new(low.file() + x as u8, high.rank() - y as u8))
    }
}

/// The point so far along the way from one point to another.
pub fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub fn distance(from: Point, to: Point) -> f64 {
    (to.0 - from.0).hypot(to.1 - from.1)
}
