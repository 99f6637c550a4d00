//! The arguments of the search, and the value that it returns.

use std::ops::Neg;

use crate::board::PackedMove;
use crate::network::Hidden;
use crate::score::{INFINITY, Score};

/// What is known about a position before its moves are tried.
pub(super) struct Node<'a, B> {
    pub board: &'a B,
    pub window: Window,
    pub depth: i32,
    /// The static evaluation. A side that is threatened with a loss has none, as in check.
    pub estimate: Option<Score>,
    /// What the network made of the position, for the policy.
    pub hidden: Option<&'a Hidden>,
    /// Whether the estimate is more than it was at the same side's last turn.
    pub is_improving: bool,
    /// The move that an earlier search liked.
    pub table_move: PackedMove,
}

/// Where a move comes in the order of its position's moves.
#[derive(Clone, Copy)]
pub(super) struct MoveOrder {
    /// From 0.
    pub rank: usize,
    /// How far it is rated below the first.
    pub policy_gap: Score,
}

/// A score, and how much of the path it depends on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub score: Score,
    /// The ply of the earliest position whose repetition the score counts on.
    pub anchor: u32,
}

impl Value {
    /// A score that holds however the position was reached.
    pub fn firm(score: Score) -> Self {
        Self { score, anchor: u32::MAX }
    }

    /// The better score, which depends on all that either does.
    pub fn max(self, other: Self) -> Self {
        Self { score: self.score.max(other.score), anchor: self.anchor.min(other.anchor) }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self { score: -self.score, ..self }
    }
}

/// Only scores strictly between `alpha` and `beta` have to be exact.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// The window that only asks whether a score is above `alpha`.
    pub fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn around(score: Score, margin: Score) -> Self {
        Self { alpha: score - margin, beta: score + margin }
    }

    pub fn holds(self, score: Score) -> bool {
        self.alpha < score && score < self.beta
    }

    /// Whether the position may be on the principal variation.
    pub fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn raised_to(self, score: Score) -> Self {
        Self { alpha: self.alpha.max(score), ..self }
    }
}

impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
