//! Marks for what may happen next: the piece in hand, threats, the preview and advice.

use longhouse_app::{Arrow, BoardView, Tint};
use longhouse_rules::{CaptureKind, Move, Piece, Square, Turn};

use super::{
    brush::{Brush, Drag},
    past::contrast,
    pieces,
};

/// Two arrows that chase each other round, 100 units to a square.
const TURNING: &str = "M-17-5A18 18 0 0 1 16-9M17-19V-8H6M17 5A18 18 0 0 1-16 9M-17 19V8H-6";
const PLUS: &str = "M-14 0H14M0-14V14";

impl Brush {
    /// A finger's piece rides above it, where it can be seen.
    pub fn mark_dragged(&self, piece: Piece, Drag { at: (x, y), is_finger, .. }: Drag) {
        let (lift, scale) = if is_finger { (1.3, 1.5) } else { (0.0, 1.12) };
        self.pen.within((x, (y - lift).max(0.3)), scale, |pen| pieces::draw(pen, piece));
    }

    pub fn mark_prospects_beneath(&self, board: &BoardView, drag: Option<Drag>) {
        let (pen, palette, centre) = (&self.pen, self.palette, |square| self.layout.centre(square));
        self.mark_goals(&board.goals);
        let finger = drag.filter(|drag| drag.is_finger);
        if let Some(target) = finger.and_then(|drag| self.layout.square_at(drag.at)) {
            self.crosshair(target);
        }
        if let Some(selected) = board.selected {
            pen.tile(centre(selected), palette.wash);
            pen.frame(centre(selected), 0.95, 0.05, palette.accent);
        }
        for threat in &board.threats {
            self.mark_fired_lines(threat, 0.2, palette.warning, 0.8);
        }
        for chain in board.preview.iter().flat_map(|turn| &turn.chains) {
            self.beam(chain, 1.0);
        }
    }

    /// Each corner has a frame of its own, and the edge is one band.
    fn mark_goals(&self, goals: &[Square]) {
        let (variant, colour) = (self.layout.variant, self.palette.triumph);
        let frame = |square, side| self.pen.frame(self.layout.centre(square), side, 0.07, colour);
        if variant.has_edge_escape() && !goals.is_empty() {
            let (centre, size) = (Square::centre(variant.size()), f64::from(variant.size()));
            frame(centre, size - 0.07);
            frame(centre, size - 1.93);
        } else {
            goals.iter().for_each(|&square| frame(square, 0.93));
        }
    }

    /// Lights a square's rank and file, which show past a finger.
    fn crosshair(&self, square: Square) {
        let ((x, y), (files, ranks)) = (self.layout.centre(square), self.layout.extent());
        self.pen.faded(0.55, |pen| {
            pen.rectangle((0.0, y - 0.5), (files, 1.0), self.palette.wash);
            pen.rectangle((x - 0.5, 0.0), (1.0, ranks), self.palette.wash);
        });
    }

    pub fn mark_prospects(&self, board: &BoardView) {
        let (pen, palette, centre) = (&self.pen, self.palette, |square| self.layout.centre(square));
        for &square in &board.destinations {
            pen.disc(centre(square), 0.135, palette.halo);
            pen.disc(centre(square), 0.115, palette.accent);
        }
        if let Some(square) = board.marked {
            pen.ring(centre(square), 0.46, 0.1, palette.halo);
            pen.ring(centre(square), 0.46, 0.06, palette.advice);
        }
        for threat in &board.threats {
            let target = centre(threat.mv.target());
            pen.faded(0.45, |_| self.stamp(threat.piece, target, (0.8, 0.8)));
            pen.dashed(0.06, 0.11, |pen| pen.ring(target, 0.36, 0.05, palette.warning));
        }
        for &square in &board.threatened {
            pen.dashed(0.13, 0.13, |pen| pen.frame(centre(square), 0.9, 0.06, palette.warning));
        }
        if let Some(turn) = &board.preview {
            self.mark_preview(turn, board.selected.is_none());
        }
        let advice = board.suggestion.map(|mv| Arrow::of(mv, Tint::Advice));
        board.arrows.iter().chain(&advice).for_each(|&arrow| self.mark_arrow(arrow));
    }

    /// A bad move's arrow or ring is broken, so that it differs by more than its colour.
    fn mark_arrow(&self, Arrow { from, to, tint }: Arrow) {
        let (start, end) = (self.layout.centre(from), self.layout.centre(to));
        let (colour, is_bad) =
            (self.palette.colour(tint), matches!(tint, Tint::Mistake | Tint::Blunder));
        if from != to {
            return self.arrow(start, end, colour, is_bad);
        }
        // The better move and the punishment are often on one square, so their rings differ in size.
        let (radius, gap) = if is_bad { (0.38, 0.17) } else { (0.25, 0.0) };
        for (rim, colour) in [(0.06, self.palette.halo), (0.0, colour)] {
            self.pen.dashed(0.09, gap, |pen| pen.ring(end, radius, 0.08 + rim, colour));
            self.pen.disc(end, 0.11 + rim / 2.0, colour);
        }
    }

    fn mark_preview(&self, turn: &Turn, is_outlined: bool) {
        let (pen, target) = (&self.pen, self.layout.centre(turn.mv.target()));
        pen.faded(0.6, |_| self.stamp(turn.piece, target, (1.0, 1.0)));
        if is_outlined {
            pen.dashed(0.08, 0.09, |pen| pen.ring(target, 0.38, 0.04, self.palette.ink));
        }
        if let Move::Place(_) = turn.mv {
            pen.within(target, 0.01, |pen| pen.outline(PLUS, 7.0, contrast(turn.piece)));
        }
        for capture in &turn.captures {
            let centre = self.layout.centre(capture.square);
            if capture.kind == CaptureKind::Flipped {
                pen.ring(centre, 0.41, 0.06, self.palette.accent);
                pen.within(centre, 0.01, |pen| pen.outline(TURNING, 5.5, contrast(capture.piece)));
            } else {
                self.cross(centre, 0.15);
            }
        }
    }
}
