//! The order in which a board's layers are painted.

use longhouse_app::BoardView;
use web_sys::HtmlCanvasElement;

use super::{
    brush::{Brush, Drag},
    layout::{Area, Layout},
    motion::Motion,
    pen::Pen,
    surface,
};

/// Paints one kind of board at one size. The wood and the pieces are drawn once, and copied.
pub struct Painter {
    brush: Brush,
    surface: HtmlCanvasElement,
}

impl Painter {
    pub fn new(canvas: &HtmlCanvasElement, layout: Layout, is_dark: bool) -> Self {
        let brush = Brush::new(canvas, layout, is_dark);
        Self { surface: surface::draw(&layout, brush.palette), brush }
    }

    /// Goes on with the same wood and pieces on another canvas.
    pub fn move_to(&mut self, canvas: &HtmlCanvasElement) {
        self.brush.pen = Pen::on(canvas, self.layout().width, self.layout().height);
    }

    pub fn layout(&self) -> Layout {
        self.brush.layout
    }

    /// All of a board at rest.
    pub fn paint(&self, board: &BoardView) {
        self.repaint(self.layout().window, board, None, None);
    }

    /// Leaves the rest of the canvas as it is.
    pub fn repaint(
        &self,
        area: Area,
        board: &BoardView,
        motion: Option<&Motion>,
        drag: Option<Drag>,
    ) {
        let Brush { layout, pen, .. } = &self.brush;
        let (corner, size) = layout.pixels_of(area);
        pen.clipped(corner, size, |pen| {
            pen.replace_with(&self.surface);
            pen.within(layout.origin, layout.cell, |_| {
                self.paint_layers(area, board, motion, drag)
            });
        });
    }

    fn paint_layers(
        &self,
        area: Area,
        board: &BoardView,
        motion: Option<&Motion>,
        drag: Option<Drag>,
    ) {
        let brush = &self.brush;
        // The reason for the end shows once the last move has come to rest.
        let ending = motion.map_or(1.0, Motion::ending);
        let aftermath = motion.map_or(1.0, Motion::aftermath);
        let turns = || {
            let before = board.before.iter().map(|turn| (turn, brush.palette.before, 0.85));
            before
                .chain(board.last.iter().map(|turn| (turn, brush.colour_of_last(board), aftermath)))
        };
        for (turn, colour, opacity) in turns() {
            brush.mark_path(turn, colour);
            brush.mark_fired_lines(turn, 0.08, brush.palette.accent, 0.6 * opacity);
        }
        brush.mark_prospects_beneath(board, drag);
        brush.mark_ending_beneath(board, ending);
        if let Some(motion) = motion {
            motion.paint_cause(brush);
        }
        for (square, piece) in board.position.pieces().filter(|&(square, _)| area.contains(square))
        {
            let stamp = || brush.stamp(piece, brush.layout.centre(square), (1.0, 1.0));
            if drag.is_some_and(|drag| drag.from == square) {
                brush.pen.faded(0.3, |_| stamp());
            } else if !motion.is_some_and(|motion| motion.involves(square)) {
                stamp();
            }
        }
        if let Some(motion) = motion {
            motion.paint_pieces(brush);
        }
        brush.mark_fallen_king(board, motion.map_or(1.0, Motion::toppling));
        for (turn, _, opacity) in turns() {
            brush.mark_victims(board, turn, opacity);
        }
        brush.mark_ending(board, ending);
        if let Some(motion) = motion {
            motion.paint_triumph(brush, board);
        }
        brush.mark_ringed(board);
        brush.mark_prospects(board);
        brush.mark_verdict(board);
        if let Some(drag) = drag
            && let Some(piece) = board.position.piece_at(drag.from)
        {
            brush.mark_dragged(piece, drag);
        }
    }
}
