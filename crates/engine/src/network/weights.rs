//! The weights file of a game: a line that names the game, then one byte per parameter.

use std::ops::Range;

use longhouse_rules::Variant;

use super::Features;
use super::sums::{Sums, WIDTH};

/// The stored value of a head's weight or bias of 1.
pub const HEAD_ONE: i32 = 32;
/// The stored value of a cue that makes a move e times as likely.
pub const CUE_ONE: i32 = 16;
/// The stored value of a slope that takes scores at their word.
pub const SLOPE_ONE: i32 = 16;

/// Why bytes could not be used as weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They are another game's weights, or something else entirely.
    #[error("the file is not the computer's weights for this game")]
    WrongFile,
    /// They were cut short, or belong to another release.
    #[error("the computer's weights are incomplete or from another release")]
    WrongSize,
}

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
    /// The number of different cues.
    pub cues: usize,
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
    /// One for each cue.
    pub cues: Range<usize>,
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
            cues: next(self.cues),
            slopes: next(self.heads),
        }
    }

    /// What the weights file of `variant` begins with.
    pub fn header(variant: Variant) -> Vec<u8> {
        format!("longhouse weights {variant}\n").into_bytes()
    }

    pub(crate) fn parameters<'a>(
        &self,
        variant: Variant,
        file: &'a [u8],
    ) -> Result<&'a [u8], WeightsError> {
        let parameters =
            file.strip_prefix(Self::header(variant).as_slice()).ok_or(WeightsError::WrongFile)?;
        if parameters.len() == self.layout().slopes.end {
            Ok(parameters)
        } else {
            Err(WeightsError::WrongSize)
        }
    }
}

pub(super) struct Head {
    pub weights: Sums,
    pub bias: i32,
    pub slope: i32,
}

/// The parameters, unpacked for speed.
pub(super) struct Network {
    /// By input.
    pub vectors: Vec<Sums>,
    pub heads: Vec<Head>,
    pub cues: Vec<i8>,
}

impl Network {
    pub fn new<B: Features>(parameters: &[u8]) -> Self {
        let layout = B::SHAPE.layout();
        let rows: Vec<Sums> = parameters[layout.rows].chunks(WIDTH).map(Sums::from_bytes).collect();
        let mut vectors = vec![Sums::ZERO; B::SHAPE.inputs];
        B::wiring(|input, parts| parts.iter().for_each(|&row| vectors[input] += &rows[row]));

        let signed = |index: usize| i32::from(parameters[index] as i8);
        let head = |(index, weights): (usize, &[u8])| Head {
            weights: Sums::from_bytes(weights),
            bias: signed(layout.head_biases.start + index),
            slope: parameters[layout.slopes.start + index].into(),
        };
        let heads = parameters[layout.head_weights].chunks(WIDTH).enumerate().map(head).collect();
        Self {
            vectors,
            heads,
            cues: parameters[layout.cues].iter().map(|&byte| byte as i8).collect(),
        }
    }
}
