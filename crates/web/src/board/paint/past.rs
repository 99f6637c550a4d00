//! Marks for what has happened: each side's last turn, and how the game ended.

use longhouse_app::BoardView;
use longhouse_rules::{CaptureKind, Chain, Move, Piece, Reason, Turn};

use super::{
    brush::Brush,
    layout::{between, distance},
};

impl Brush {
    /// Under the pieces: the squares of a turn, and the way that it went.
    pub fn mark_path(&self, turn: &Turn, colour: &str) {
        let (pen, ink, centre) = (&self.pen, self.palette.ink, |square| self.layout.centre(square));
        match turn.mv {
            Move::Slide { from, to } => {
                let (from, to) = (centre(from), centre(to));
                pen.tile(from, colour);
                pen.tile(to, colour);
                pen.ring(from, 0.12, 0.04, ink);
                let start = between(from, to, 0.24 / distance(from, to));
                pen.dashed(0.01, 0.13, |pen| pen.line(start, to, 0.05, ink));
            }
            Move::Place(square) => pen.slab(centre(square), colour),
        }
    }

    /// Under the pieces: the lines along which a RuinLink turn hits something.
    pub fn mark_fired_lines(&self, turn: &Turn, width: f64, colour: &str, opacity: f64) {
        let is_hit = |square| turn.takes(square);
        for &Chain { line: [start, end], .. } in &turn.chains {
            if is_hit(start) || start.path_to(end).any(is_hit) {
                let (start, end) = (self.layout.centre(start), self.layout.centre(end));
                self.pen.faded(opacity, |pen| pen.line(start, end, width, colour));
            }
        }
    }

    /// Over the pieces: a turn's victims and its new stone, where no later turn has disturbed them.
    pub fn mark_victims(&self, board: &BoardView, turn: &Turn, opacity: f64) {
        let holds = |square, piece| board.position.piece_at(square) == piece;
        self.pen.faded(opacity, |pen| {
            for capture in turn.captures.iter().filter(|capture| capture.piece != Piece::King) {
                let centre = self.layout.centre(capture.square);
                let is_flip = capture.kind == CaptureKind::Flipped;
                if is_flip && holds(capture.square, Some(turn.piece)) {
                    pen.ring(centre, 0.42, 0.05, self.palette.accent);
                } else if !is_flip && holds(capture.square, None) {
                    pen.faded(0.4, |_| self.stamp(capture.piece, centre, (0.75, 0.75)));
                    self.cross(centre, 0.13);
                }
            }
            if let Move::Place(square) = turn.mv
                && holds(square, Some(turn.piece))
            {
                pen.ring(self.layout.centre(square), 0.11, 0.06, contrast(turn.piece));
            }
        });
    }

    /// A captured king stays on the board, knocked onto his side.
    pub fn mark_fallen_king(&self, board: &BoardView, fall: f64) {
        let Some(king) = board.last.as_ref().and_then(Turn::fallen_king) else { return };
        let (x, y) = self.layout.centre(king);
        self.pen.faded(0.5 * fall, |pen| pen.tile((x, y), self.palette.danger));
        self.pen.within((x, y + 0.08 * fall), 1.0, |pen| {
            pen.turned(1.2 * fall, |_| {
                self.stamp(Piece::King, (0.0, 0.0), (1.0 - 0.32 * fall, 1.0))
            });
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
}

/// A colour that shows on a RuinLink stone.
pub(super) fn contrast(piece: Piece) -> &'static str {
    if piece == Piece::White { "#22282b" } else { "#f6f8f7" }
}
