//! Marks that stay until the view changes. Each has a shape of its own as well as a colour.

use longhouse_app::{Arrow, BoardView, Tint};
use longhouse_rules::{CaptureKind, Chain, Family, Move, Piece, Reason, Square, Turn};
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

    /// A finger's piece rides above it, where it can be seen.
    pub fn mark_dragged(&self, piece: Piece, Drag { at: (x, y), is_finger, .. }: Drag) {
        let (lift, scale) = if is_finger { (1.3, 1.5) } else { (0.0, 1.12) };
        self.pen.within((x, (y - lift).max(0.3)), scale, |pen| pieces::draw(pen, piece));
    }

    /// What lies under the pieces.
    pub fn mark_squares(&self, board: &BoardView, drag: Option<Drag>) {
        let (pen, palette, centre) = (&self.pen, self.palette, |square| self.layout.centre(square));
        if let Some(last) = &board.last {
            for square in last.mv.origin().into_iter().chain([last.mv.target()]) {
                pen.tile(centre(square), palette.last);
            }
            if let Move::Slide { from, to } = last.mv {
                let start =
                    between(centre(from), centre(to), 0.2 / distance(centre(from), centre(to)));
                pen.ring(centre(from), 0.12, 0.04, palette.ink);
                pen.dashed(0.01, 0.11, |pen| pen.line(start, centre(to), 0.045, palette.ink));
            }
        }
        if let Some(target) =
            drag.filter(|drag| drag.is_finger).and_then(|drag| self.layout.square_at(drag.at))
        {
            self.crosshair(target);
        }
        if let Some(selected) = board.selected {
            pen.tile(centre(selected), palette.wash);
            pen.frame(centre(selected), 0.95, 0.05, palette.accent);
        }
        for chain in board.preview.iter().flat_map(|turn| &turn.chains) {
            self.beam(chain, 1.0);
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

    /// A chain, and so much of the line along which it hits.
    pub fn beam(&self, chain: &Chain, reach: f64) {
        let centre = |square| self.layout.centre(square);
        let (first, last) = (centre(chain.run[0]), centre(chain.run[chain.run.len() - 1]));
        let [start, end] = chain.line.map(centre);
        self.pen.line(
            between(first, start, reach),
            between(last, end, reach),
            0.92,
            self.palette.wash,
        );
        self.pen.faded(0.55, |pen| pen.line(first, last, 0.92, self.palette.accent));
    }

    /// It lies under the pieces, with a mark at each square that it hit.
    pub fn mark_fired_line(&self, board: &BoardView, opacity: f64) {
        let Some(turn) = &board.fired else { return };
        let (centre, colour) = (|square| self.layout.centre(square), self.palette.accent);
        let ends = turn.chains.iter().map(|chain| chain.line.map(centre).into());
        self.pen.faded(opacity, |pen| {
            pen.faded(0.5, |pen| pen.lines(&ends.collect::<Vec<_>>(), 0.08, colour));
            for capture in &turn.captures {
                match capture.kind {
                    CaptureKind::Flipped => pen.ring(centre(capture.square), 0.43, 0.05, colour),
                    _ => self.plain_cross(centre(capture.square), 0.14, 0.08, colour),
                }
            }
        });
    }

    /// A captured king stays on the board, knocked onto his side.
    pub fn mark_fallen_king(&self, board: &BoardView, fall: f64) {
        let mut captures = board.last.iter().flat_map(|turn| &turn.captures);
        let Some(king) = captures.find(|capture| capture.piece == Piece::King) else { return };
        let (x, y) = self.layout.centre(king.square);
        self.pen.faded(0.5 * fall, |pen| pen.tile((x, y), self.palette.danger));
        self.pen.within((x, y + 0.08 * fall), 1.0, |pen| {
            pen.turned(1.2 * fall, |_| {
                self.stamp(Piece::King, (0.0, 0.0), (1.0 - 0.32 * fall, 1.0))
            });
        });
    }

    pub fn mark_last_turn(&self, board: &BoardView, opacity: f64) {
        let Some(last) = &board.last else { return };
        self.pen.faded(opacity, |pen| {
            for capture in last.captures.iter().filter(|_| board.fired != board.last) {
                let centre = self.layout.centre(capture.square);
                match capture.kind {
                    _ if capture.piece == Piece::King => {}
                    CaptureKind::Flipped => pen.disc(centre, 0.055, contrast(last.piece)),
                    CaptureKind::Destroyed => {
                        pen.faded(0.6, |_| self.plain_cross(centre, 0.1, 0.05, self.palette.ink))
                    }
                    _ => self.cross(centre, 0.19),
                }
            }
            if !self.is_tafl() {
                pen.ring(self.layout.centre(last.mv.target()), 0.13, 0.05, contrast(last.piece));
            }
        });
    }

    /// The road, wall or ring as one glowing band.
    pub fn mark_ending_beneath(&self, board: &BoardView, opacity: f64) {
        let is_band = matches!(
            board.position.outcome().map(|outcome| outcome.reason),
            Some(Reason::Escape | Reason::ExitFort | Reason::Encirclement)
        );
        let centres: Vec<_> = board
            .decisive
            .iter()
            .filter(|_| is_band)
            .map(|&square| self.layout.centre(square))
            .collect();
        let pairs = centres
            .iter()
            .enumerate()
            .flat_map(|(n, &a)| centres[n + 1..].iter().map(move |&b| (a, b)));
        let links: Vec<_> = pairs.filter(|&(a, b)| distance(a, b) < 1.5).collect();
        self.pen.faded(opacity, |pen| {
            pen.faded(0.35, |pen| pen.lines(&links, 0.7, self.palette.triumph));
            pen.faded(0.7, |pen| pen.lines(&links, 0.25, self.palette.ink));
            pen.lines(&links, 0.19, self.palette.triumph);
        });
    }

    /// Rings the pieces that decided it. A full board speaks for itself.
    pub fn mark_ending(&self, board: &BoardView, opacity: f64) {
        if board.position.outcome().is_some_and(|outcome| outcome.reason == Reason::BoardFull) {
            return;
        }
        self.pen.faded(opacity, |pen| {
            for &square in
                board.decisive.iter().filter(|&&square| board.position.piece_at(square).is_some())
            {
                pen.ring(self.layout.centre(square), 0.44, 0.06, self.palette.triumph);
            }
        });
    }

    /// What might happen next: destinations, threats, the preview and the advice.
    pub fn mark_intentions(&self, board: &BoardView) {
        let (pen, palette, centre) = (&self.pen, self.palette, |square| self.layout.centre(square));
        for &square in &board.destinations {
            pen.disc(centre(square), 0.135, palette.halo);
            pen.disc(centre(square), 0.115, palette.accent);
        }
        if let Some(square) = board.marked {
            pen.frame(centre(square), 0.86, 0.07, palette.advice);
        }
        for &square in &board.threatened {
            pen.dashed(0.13, 0.13, |pen| pen.frame(centre(square), 0.9, 0.06, palette.danger));
        }
        if let Some(turn) = &board.preview {
            self.mark_preview(turn, board.selected.is_none());
        }
        let advice = board.suggestion.map(|mv| Arrow::of(mv, Tint::Advice));
        for &Arrow { from, to, tint } in board.arrows.iter().chain(&advice) {
            let colour = palette.colour(tint);
            if from == to {
                pen.ring(centre(to), 0.33, 0.08, colour);
                pen.disc(centre(to), 0.11, colour);
            } else {
                self.arrow(centre(from), centre(to), colour);
            }
        }
    }

    fn mark_preview(&self, turn: &Turn, is_outlined: bool) {
        let target = self.layout.centre(turn.mv.target());
        self.pen.faded(0.5, |_| self.stamp(turn.piece, target, (1.0, 1.0)));
        if is_outlined {
            self.pen.dashed(0.08, 0.09, |pen| pen.ring(target, 0.38, 0.04, self.palette.ink));
        }
        for capture in &turn.captures {
            let centre = self.layout.centre(capture.square);
            if capture.kind == CaptureKind::Flipped {
                self.pen.ring(centre, 0.25, 0.05, self.palette.danger);
                self.stamp(turn.piece, centre, (0.5, 0.5));
            } else {
                self.cross(centre, 0.15);
            }
        }
    }

    fn arrow(&self, from: Point, to: Point, colour: &str) {
        let along = |units: f64| between(to, from, units / distance(from, to));
        let (tip, neck) = (along(-0.12), along(0.32));
        let (across, down) = ((tip.1 - neck.1) * 0.62, (neck.0 - tip.0) * 0.62);
        let tail = along(distance(from, to) - 0.3);
        self.pen.line(tail, neck, 0.22, self.palette.halo);
        self.pen.line(tail, neck, 0.16, colour);
        self.pen.polygon(
            &[tip, (neck.0 + across, neck.1 + down), (neck.0 - across, neck.1 - down)],
            colour,
        );
    }

    fn cross(&self, centre: Point, arm: f64) {
        self.plain_cross(centre, arm, 0.13, self.palette.halo);
        self.plain_cross(centre, arm, 0.09, self.palette.danger);
    }

    fn plain_cross(&self, (x, y): Point, arm: f64, width: f64, colour: &str) {
        let strokes =
            [((x - arm, y - arm), (x + arm, y + arm)), ((x - arm, y + arm), (x + arm, y - arm))];
        self.pen.lines(&strokes, width, colour);
    }
}

/// A colour that shows on a RuinLink stone.
fn contrast(piece: Piece) -> &'static str {
    if piece == Piece::White { "#22282b" } else { "#f6f8f7" }
}
