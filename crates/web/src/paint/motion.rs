//! A turn in motion, in four acts: the piece arrives, the cause shows, the victims fall, and
//! the marks and any ending fade in. The position has changed already; this only retells it.

use longhouse_rules::{Capture, CaptureKind, Move, Square, Turn};

use super::{Area, Painter, damage, layout::between};

/// All in milliseconds.
const PLACING: f64 = 130.0;
const SLIDING_A_SQUARE: f64 = 22.0;
const CAUSE: f64 = 190.0;
const FALL: f64 = 260.0;
const RIPPLE_A_SQUARE: f64 = 32.0;
const SETTLING: f64 = 120.0;
const ENDING: f64 = 450.0;

pub struct Motion {
    turn: Turn,
    arrival: f64,
    fallen: f64,
    ends_game: bool,
    pub elapsed: f64,
}

impl Motion {
    pub fn new(turn: Turn, was_dragged: bool, ends_game: bool) -> Self {
        let squares = turn.mv.origin().map_or(0.0, |from| steps(from, turn.mv.target()));
        let arrival = if was_dragged { 0.0 } else { PLACING + squares * SLIDING_A_SQUARE };
        let mut motion = Self { turn, arrival, fallen: 0.0, ends_game, elapsed: 0.0 };
        let falls = motion.turn.captures.iter().map(|capture| motion.fall_begins(capture) + FALL);
        let shown = if motion.turn.chains.is_empty() { arrival } else { arrival + CAUSE };
        motion.fallen = falls.fold(shown, f64::max);
        motion
    }

    pub fn is_over(&self) -> bool {
        self.elapsed >= self.fallen + if self.ends_game { ENDING } else { SETTLING }
    }

    /// The part of the board that changes from frame to frame.
    pub fn area(&self, board: Area) -> Area {
        let near = Area::around(&damage::squares_of(&self.turn), board);
        near.filter(|_| !self.ends_game).unwrap_or(board)
    }

    /// Whether the motion draws this square's piece itself.
    pub(super) fn involves(&self, square: Square) -> bool {
        square == self.turn.mv.target()
            || self.turn.captures.iter().any(|capture| capture.square == square)
    }

    pub(super) fn aftermath(&self) -> f64 {
        self.progress(self.fallen, SETTLING)
    }

    pub(super) fn ending(&self) -> f64 {
        self.progress(self.fallen, ENDING)
    }

    /// Victims fall outwards from the move.
    fn fall_begins(&self, capture: &Capture) -> f64 {
        self.arrival
            + CAUSE
            + (steps(self.turn.mv.target(), capture.square) - 1.0) * RIPPLE_A_SQUARE
    }

    /// From 0 to 1, slowing at both ends.
    fn progress(&self, start: f64, length: f64) -> f64 {
        let share =
            if length > 0.0 { ((self.elapsed - start) / length).clamp(0.0, 1.0) } else { 1.0 };
        share * share * (3.0 - 2.0 * share)
    }
}

fn steps(from: Square, to: Square) -> f64 {
    from.path_to(to).count() as f64
}

impl Painter {
    /// The cause: a chain's beam, or the jaws that close on each victim.
    pub(super) fn paint_beneath_motion(&self, motion: &Motion) {
        let (reach, target) = (motion.progress(motion.arrival, CAUSE), motion.turn.mv.target());
        self.pen.faded(reach * (1.0 - motion.aftermath()), |pen| {
            motion.turn.chains.iter().for_each(|chain| self.beam(chain, reach));
            let jaws = motion.turn.captures.iter().filter(|_| self.is_tafl()).map(|capture| {
                let (files, ranks) = target.step_towards(capture.square);
                let anvil = capture
                    .square
                    .offset(files, ranks, self.layout.variant.size())
                    .unwrap_or(capture.square);
                let hammer = self.layout.centre(target);
                (hammer, between(hammer, self.layout.centre(anvil), reach))
            });
            pen.faded(0.55, |pen| pen.lines(&jaws.collect::<Vec<_>>(), 0.94, self.palette.danger));
        });
    }

    pub(super) fn paint_motion(&self, motion: &Motion) {
        let turn = &motion.turn;
        for capture in &turn.captures {
            let (centre, fall) = (
                self.layout.centre(capture.square),
                motion.progress(motion.fall_begins(capture), FALL),
            );
            if capture.kind == CaptureKind::Flipped {
                let face = if fall < 0.5 { capture.piece } else { turn.piece };
                self.stamp(face, centre, ((1.0 - 2.0 * fall).abs(), 1.0));
            } else {
                let size = 1.0 - 0.6 * fall;
                self.pen.faded(1.0 - fall, |_| self.stamp(capture.piece, centre, (size, size)));
            }
        }
        let (arrived, target) =
            (motion.progress(0.0, motion.arrival), self.layout.centre(turn.mv.target()));
        match turn.mv {
            Move::Slide { from, .. } => self.stamp(
                turn.piece,
                between(self.layout.centre(from), target, arrived),
                (1.0, 1.0),
            ),
            Move::Place(_) => {
                let size = 1.25 - 0.25 * arrived;
                self.pen.faded(0.5 + arrived, |_| self.stamp(turn.piece, target, (size, size)));
            }
        }
    }
}
