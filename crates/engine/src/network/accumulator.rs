//! The network's arithmetic, on whatever vector instructions the target has.

use std::array::from_fn;
use std::ops::{AddAssign, SubAssign};

use wide::{i16x16, i32x8};

/// The number of hidden units.
pub const WIDTH: usize = 64;
/// The value at which a hidden unit is clipped. Times any stored weight, it still fits 16 bits.
pub const ACTIVATION_ONE: i32 = 128;

const LANES: usize = 16;

/// One number for each hidden unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Accumulator([i16x16; WIDTH / LANES]);

impl Accumulator {
    pub const ZERO: Self = Self([i16x16::splat(0); WIDTH / LANES]);

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(from_fn(|part| {
            i16x16::from_array(from_fn(|lane| i16::from(bytes[part * LANES + lane] as i8)))
        }))
    }

    /// Drops `precision` low bits from each sum, clips and squares it, and weighs the results.
    #[inline]
    pub fn activate(&self, precision: u32, weights: &Self) -> i32 {
        let (floor, ceiling) = (i16x16::splat(0), i16x16::splat(ACTIVATION_ONE as i16));
        let mut total = i32x8::splat(0);
        for (&sums, &weights) in self.0.iter().zip(&weights.0) {
            let clipped = (sums >> precision).max(floor).min(ceiling);
            total += (clipped * weights).dot(clipped);
        }
        total.reduce_add()
    }
}

impl AddAssign<&Self> for Accumulator {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, term)| *sum += *term);
    }
}

impl SubAssign<&Self> for Accumulator {
    #[inline]
    fn sub_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, term)| *sum -= *term);
    }
}
