//! The dimensions of a network, and the order and units of its parameters.

use std::ops::Range;

use super::accumulator::WIDTH;

/// The stored value of a head's weight or bias of 1.
pub const HEAD_ONE: i32 = 32;
/// The stored value of a move feature that makes a move e times as likely.
pub const MOVE_WEIGHT_ONE: i32 = 16;
/// The stored value of a slope that takes scores at their word.
pub const SLOPE_ONE: i32 = 16;

/// The dimensions of one game's network.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The number of different inputs.
    pub inputs: usize,
    /// The number of stored rows from which the inputs' vectors are made.
    pub rows: usize,
    /// How many bits finer than an activation the rows are.
    pub precision: u32,
    /// The number of output heads.
    pub heads: usize,
    /// The number of different move features.
    pub move_features: usize,
}

/// Where each kind of parameter lies among all of them.
#[derive(Clone, Debug)]
pub struct Layout {
    /// `WIDTH` for each row.
    pub rows: Range<usize>,
    /// `WIDTH` for each head.
    pub head_weights: Range<usize>,
    /// One for each head.
    pub head_biases: Range<usize>,
    /// One for each move feature.
    pub move_features: Range<usize>,
    /// One for each head, unsigned: the factor that turns a searched score into true log-odds.
    pub slopes: Range<usize>,
}

impl Shape {
    /// The order of the parameters.
    pub fn layout(&self) -> Layout {
        let mut end = 0;
        let mut next = |count: usize| {
            end += count;
            end - count..end
        };
        Layout {
            rows: next(self.rows * WIDTH),
            head_weights: next(self.heads * WIDTH),
            head_biases: next(self.heads),
            move_features: next(self.move_features),
            slopes: next(self.heads),
        }
    }
}
