//! A turn in motion, in four acts: the piece arrives, the cause shows, the victims fall, and
//! the marks and any ending fade in. The position has changed already; this only retells it.

use longhouse_app::BoardView;
use longhouse_rules::{Capture, CaptureKind, Move, Piece, Square, Turn};

use super::{
    brush::Brush,
    damage,
    layout::{Area, between},
};

/// All in milliseconds.
const PLACING: f64 = 130.0;
const SLIDING_A_SQUARE: f64 = 22.0;
const CAUSE: f64 = 190.0;
const FALL: f64 = 260.0;
const RIPPLE_A_SQUARE: f64 = 32.0;
const SETTLING: f64 = 120.0;
const ENDING: f64 = 600.0;

pub struct Motion {
    turn: Turn,
    arrival: f64,
    fallen: f64,
    ends_game: bool,
    pub elapsed: f64,
}

impl Motion {
    pub fn new(turn: Turn, was_dragged: bool, ends_game: bool) -> Self {
        let arrival = Self::arrival(&turn, was_dragged);
        let mut motion = Self { turn, arrival, fallen: 0.0, ends_game, elapsed: 0.0 };
        let falls = motion.turn.captures.iter().map(|capture| motion.fall_begins(capture) + FALL);
        let shown = if motion.turn.chains.is_empty() { arrival } else { arrival + CAUSE };
        motion.fallen = falls.fold(shown, f64::max);
        motion
    }

    /// When the piece comes to rest.
    pub fn arrival(turn: &Turn, was_dragged: bool) -> f64 {
        let squares = turn.mv.origin().map_or(0.0, |from| steps(from, turn.mv.target()));
        if was_dragged { 0.0 } else { PLACING + squares * SLIDING_A_SQUARE }
    }

    pub fn is_over(&self) -> bool {
        self.elapsed >= self.fallen + if self.ends_game { ENDING } else { self.settling() }
    }

    /// A quiet move leaves nothing to fade in.
    fn settling(&self) -> f64 {
        if self.fallen > self.arrival { SETTLING } else { 0.0 }
    }

    /// The part of the board that changes from frame to frame.
    pub fn area(&self, board: Area) -> Area {
        let near = Area::around(&damage::squares_of(&self.turn), board);
        near.filter(|_| !self.ends_game).unwrap_or(board)
    }

    /// Whether the motion draws this square's piece itself.
    pub(super) fn involves(&self, square: Square) -> bool {
        square == self.turn.mv.target() || self.turn.takes(square)
    }

    pub(super) fn aftermath(&self) -> f64 {
        self.progress(self.fallen, self.settling())
    }

    pub(super) fn ending(&self) -> f64 {
        self.progress(self.fallen, ENDING)
    }

    /// How far a captured king has fallen.
    pub(super) fn toppling(&self) -> f64 {
        self.progress(self.arrival + CAUSE, FALL + SETTLING)
    }

    /// Victims fall outwards from the move.
    fn fall_begins(&self, capture: &Capture) -> f64 {
        self.arrival
            + CAUSE
            + (steps(self.turn.mv.target(), capture.square) - 1.0) * RIPPLE_A_SQUARE
    }

    /// From 0 to 1, slowing at both ends.
    fn progress(&self, start: f64, length: f64) -> f64 {
        let share = if self.elapsed >= start + length {
            1.0
        } else {
            (self.elapsed - start).max(0.0) / length.max(1.0)
        };
        share * share * (3.0 - 2.0 * share)
    }

    /// The cause: a chain's beam, or the jaws that close on each victim.
    pub(super) fn paint_cause(&self, brush: &Brush) {
        let (reach, target) = (self.progress(self.arrival, CAUSE), self.turn.mv.target());
        brush.pen.faded(reach * (1.0 - self.aftermath()), |pen| {
            self.turn.chains.iter().for_each(|chain| brush.beam(chain, reach));
            let jaws = self.turn.captures.iter().filter(|_| brush.is_tafl()).map(|capture| {
                let beyond = capture.square.beyond(target, brush.layout.variant.size());
                let anvil = beyond.unwrap_or(capture.square);
                let hammer = brush.layout.centre(target);
                (hammer, between(hammer, brush.layout.centre(anvil), reach))
            });
            pen.faded(0.55, |pen| pen.lines(&jaws.collect::<Vec<_>>(), 0.94, brush.palette.danger));
        });
    }

    pub(super) fn paint_pieces(&self, brush: &Brush) {
        let turn = &self.turn;
        for capture in turn.captures.iter().filter(|capture| capture.piece != Piece::King) {
            let (centre, fall) = (
                brush.layout.centre(capture.square),
                self.progress(self.fall_begins(capture), FALL),
            );
            if capture.kind == CaptureKind::Flipped {
                let face = if fall < 0.5 { capture.piece } else { turn.piece };
                // It rises towards the eye as it turns over.
                let width = (1.0 - 2.0 * fall).abs();
                let size = 1.3 - 0.3 * width;
                brush.stamp(face, (centre.0, centre.1 - (size - 1.0) / 2.0), (width * size, size));
            } else {
                let size = 1.0 - 0.6 * fall;
                brush.pen.faded(1.0 - fall, |_| brush.stamp(capture.piece, centre, (size, size)));
                brush.sparks(centre, 0.4, fall, brush.palette.triumph);
            }
        }
        let (arrived, target) =
            (self.progress(0.0, self.arrival), brush.layout.centre(turn.mv.target()));
        match turn.mv {
            Move::Slide { from, .. } => brush.stamp(
                turn.piece,
                between(brush.layout.centre(from), target, arrived),
                (1.0, 1.0),
            ),
            Move::Place(_) => {
                let size = 1.25 - 0.25 * arrived;
                brush.pen.faded(0.5 + arrived, |_| brush.stamp(turn.piece, target, (size, size)));
            }
        }
    }

    /// A burst where the game was won.
    pub(super) fn paint_triumph(&self, brush: &Brush, board: &BoardView) {
        if !self.ends_game {
            return;
        }
        let (spent, colour) = (self.ending(), brush.palette.triumph);
        let centre = brush.layout.centre(self.turn.mv.target());
        let is_won_there = board.decisive.contains(&self.turn.mv.target());
        if is_won_there && spent > 0.0 {
            brush.pen.faded(1.0 - spent, |pen| pen.ring(centre, 0.45 + 2.0 * spent, 0.1, colour));
            brush.sparks(centre, 1.3, spent, colour);
        }
        // Each piece that had a part in it gives one beat.
        let size = 1.0 + 0.7 * spent * (1.0 - spent);
        for &square in board.decisive.iter().filter(|_| size > 1.0) {
            if let Some(piece) = board.position.piece_at(square) {
                brush.stamp(piece, brush.layout.centre(square), (size, size));
            }
        }
    }
}

fn steps(from: Square, to: Square) -> f64 {
    from.path_to(to).count() as f64
}
