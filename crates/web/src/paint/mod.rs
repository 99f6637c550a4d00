//! Drawing a board on a canvas: the live one, the guide's diagrams and the saved picture.
//!
//! All art is drawn in units of one square, so it is sharp at any size.

pub mod damage;
mod layout;
mod marks;
mod motion;
mod palette;
mod pen;
mod pieces;
mod surface;

pub use layout::{Area, Layout, Point};
use longhouse_app::BoardView;
use longhouse_rules::{Family, Piece, Square};
pub use motion::Motion;
use palette::Palette;
use pen::Pen;
use web_sys::HtmlCanvasElement;

/// What decides the board's look, besides its size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub is_dark: bool,
    pub has_coordinates: bool,
}

/// A piece under the pointer.
#[derive(Clone, Copy, PartialEq)]
pub struct Drag {
    pub from: Square,
    pub at: Point,
    pub is_finger: bool,
}

/// Paints one kind of board at one size. The wood and the pieces are drawn once, and copied.
pub struct Painter {
    pub layout: Layout,
    palette: &'static Palette,
    pen: Pen,
    surface: HtmlCanvasElement,
    sprites: [Option<HtmlCanvasElement>; Piece::ALL.len()],
}

impl Painter {
    pub fn new(canvas: &HtmlCanvasElement, layout: Layout, is_dark: bool) -> Self {
        let family = layout.variant.family();
        let palette = Palette::of(family, is_dark);
        Self {
            layout,
            palette,
            pen: Pen::on(canvas, layout.width, layout.height),
            surface: surface::draw(&layout, palette),
            sprites: Piece::ALL.map(|piece| {
                (piece.family() == family).then(|| pieces::sprite(piece, layout.cell))
            }),
        }
    }

    /// All of a board at rest.
    pub fn paint(&self, board: &BoardView) {
        self.paint_area(board, None, None, self.layout.window);
    }

    /// Leaves the rest of the canvas as it is.
    pub fn repaint(
        &self,
        area: Area,
        board: &BoardView,
        motion: Option<&Motion>,
        drag: Option<Drag>,
    ) {
        let (corner, size) = self.layout.pixels_of(area);
        self.pen.clipped(corner, size, |_| self.paint_area(board, motion, drag, area));
    }

    fn paint_area(
        &self,
        board: &BoardView,
        motion: Option<&Motion>,
        drag: Option<Drag>,
        area: Area,
    ) {
        self.pen.replace_with(&self.surface);
        self.pen.within(self.layout.origin, self.layout.cell, |_| {
            // The reason for the end shows once the last move has come to rest.
            let ending = motion.map_or(1.0, Motion::ending);
            self.mark_squares(board, drag);
            self.mark_ending_beneath(board, ending);
            if let Some(motion) = motion {
                self.paint_beneath_motion(motion);
            }
            for (square, piece) in
                board.position.pieces().filter(|&(square, _)| area.contains(square))
            {
                if drag.is_some_and(|drag| drag.from == square) {
                    self.pen
                        .faded(0.3, |_| self.stamp(piece, self.layout.centre(square), (1.0, 1.0)));
                } else if !motion.is_some_and(|motion| motion.involves(square)) {
                    self.stamp(piece, self.layout.centre(square), (1.0, 1.0));
                }
            }
            if let Some(motion) = motion {
                self.paint_motion(motion);
            }
            self.mark_last_turn(board, motion.map_or(1.0, Motion::aftermath));
            self.mark_ending(board, ending);
            self.mark_intentions(board);
            if let Some((drag, piece)) =
                drag.and_then(|drag| Some((drag, board.position.piece_at(drag.from)?)))
            {
                self.paint_dragged(piece, drag);
            }
        });
    }

    /// A finger's piece rides above it, where it can be seen.
    fn paint_dragged(&self, piece: Piece, Drag { at: (x, y), is_finger, .. }: Drag) {
        let (lift, scale) = if is_finger { (1.3, 1.5) } else { (0.0, 1.12) };
        self.pen.within((x, (y - lift).max(0.3)), scale, |pen| pieces::draw(pen, piece));
    }

    fn stamp(&self, piece: Piece, centre: Point, scale: (f64, f64)) {
        if let Some(sprite) = &self.sprites[piece as usize] {
            self.pen.image(sprite, centre, scale);
        }
    }

    fn is_tafl(&self) -> bool {
        self.layout.variant.family() == Family::Tafl
    }
}
