//! The network's arithmetic, in whole numbers, on whatever vector instructions the target has.

use std::array::from_fn;

use wide::bytemuck::{cast, cast_slice};
use wide::{i16x8, i16x16, i32x8};

use super::shape::{
    HIDDEN, HIDDEN_CEILING, HIDDEN_WEIGHT_ONE, MOVE_CEILING, MOVE_ONE, MOVE_WIDTH,
    OUTPUT_WEIGHT_ONE, POSITION_ONE, TILE,
};
use crate::score::{LOGIT, MAX_ESTIMATE, Score};

pub(super) const LANES: usize = 16;
/// The value of 1 in the products that feed the hidden units.
const PRODUCT_ONE: i32 = 512;
/// The value of 1 in the policy's weights for a position.
const POLICY_ONE: i32 = 64;
/// Keeps a rating's terms within 32 bits, whatever the weights.
const MAX_POLICY: i16 = 4096;

pub(super) type Lanes = i16x16;
pub(super) const ZERO: Lanes = i16x16::splat(0);

/// As much of a position's vector as the processor's registers hold.
pub(super) type Tile = [Lanes; TILE / LANES];
pub(super) type MoveVector = [Lanes; MOVE_WIDTH / LANES];

/// The hidden units of a position, in the units of a score.
#[derive(Clone, Copy)]
pub(crate) struct Hidden(pub(super) [Lanes; HIDDEN / LANES]);

#[inline]
pub(super) fn add<const N: usize>(sums: [Lanes; N], terms: &[Lanes; N]) -> [Lanes; N] {
    from_fn(|part| sums[part] + terms[part])
}

#[inline]
pub(super) fn subtract<const N: usize>(sums: [Lanes; N], terms: &[Lanes; N]) -> [Lanes; N] {
    from_fn(|part| sums[part] - terms[part])
}

#[inline]
fn clip(values: Lanes, ceiling: i32) -> Lanes {
    values.max(ZERO).min(Lanes::splat(ceiling as i16))
}

#[inline]
fn dot<const N: usize>(first: &[Lanes; N], second: &[Lanes; N]) -> i32 {
    (0..N).fold(i32x8::splat(0), |sum, part| sum + first[part].dot(second[part])).reduce_add()
}

/// Drops `precision` low bits, clips, and multiplies the first half by the second.
#[inline]
pub(super) fn products(tile: Tile, precision: u32) -> [Lanes; TILE / LANES / 2] {
    let [a, b, c, d] = tile.map(|sums| clip(sums >> precision, POSITION_ONE));
    [a * c, b * d].map(|product| product >> (POSITION_ONE.pow(2) / PRODUCT_ONE).ilog2())
}

/// The clipped sum of the `vectors` of a move's inputs.
#[inline]
pub(super) fn move_vector(vectors: &[MoveVector], inputs: &[usize]) -> MoveVector {
    let sums = inputs.iter().fold([ZERO; _], |sums, &input| add(sums, &vectors[input]));
    sums.map(|sums| clip(sums, MOVE_CEILING * MOVE_ONE))
}

/// The weights of two neighbouring inputs, interleaved so that one instruction weighs both.
pub(super) type PairWeights<const EIGHTS: usize> = [Lanes; EIGHTS];

/// Interleaves a table's vectors, which are `8 * EIGHTS` wide, two at a time.
pub(super) fn by_pairs<const EIGHTS: usize>(vectors: &[Lanes]) -> Vec<PairWeights<EIGHTS>> {
    let width = 8 * EIGHTS;
    let interleave = |pair: &[i16]| {
        from_fn(|eight| Lanes::from_array(from_fn(|at| pair[at % 2 * width + 8 * eight + at / 2])))
    };
    cast_slice(vectors).chunks(2 * width).map(interleave).collect()
}

/// A dense layer of up to 128 inputs, none negative, whose sums are divided by `divisor`.
#[inline]
fn weigh<const EIGHTS: usize>(
    inputs: &[Lanes],
    weights: &[PairWeights<EIGHTS>],
    divisor: i32,
) -> [i16x8; EIGHTS] {
    let mut sums = [i32x8::splat(0); EIGHTS];
    let pairs: &[i32] = cast_slice(inputs);
    // Most inputs are zero, and those are skipped.
    let is_set =
        |lanes: &Lanes| u64::from(cast::<_, i32x8>(*lanes).simd_gt(i32x8::ZERO).to_bitmask());
    let mut set = inputs.iter().rev().fold(0, |set, lanes| set << 8 | is_set(lanes));
    let weights = &weights[..pairs.len()];
    debug_assert!(pairs.len() <= u64::BITS as usize);
    while set != 0 {
        let at = set.trailing_zeros() as usize % pairs.len();
        let pair: Lanes = cast(i32x8::splat(pairs[at]));
        sums = from_fn(|eight| sums[eight] + pair.dot(weights[at][eight]));
        set &= set - 1;
    }
    sums.map(|sums| i16x8::from_i32x8_saturate(sums >> divisor.ilog2()))
}

impl Hidden {
    #[inline]
    pub(super) fn of(products: &[Lanes], weights: &[PairWeights<{ HIDDEN / 8 }>]) -> Self {
        let sums: [Lanes; _] =
            cast(weigh(products, weights, PRODUCT_ONE * HIDDEN_WEIGHT_ONE / LOGIT));
        Self(sums.map(|sums| clip(sums, HIDDEN_CEILING * LOGIT)))
    }

    #[inline]
    pub(super) fn value(&self, weights: &[Lanes; HIDDEN / LANES]) -> Score {
        (dot(&self.0, weights) / OUTPUT_WEIGHT_ONE).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// What each part of a move's vector counts for in this position.
    #[inline]
    pub(super) fn policy(&self, weights: &[PairWeights<{ MOVE_WIDTH / 8 }>]) -> MoveVector {
        let sums: MoveVector =
            cast(weigh(&self.0, weights, LOGIT * OUTPUT_WEIGHT_ONE / POLICY_ONE));
        sums.map(|sums| sums.max(Lanes::splat(-MAX_POLICY)).min(Lanes::splat(MAX_POLICY)))
    }
}

#[inline]
pub(super) fn rating(mv: &MoveVector, policy: &MoveVector) -> Score {
    (dot(mv, policy) >> (MOVE_ONE * POLICY_ONE / LOGIT).ilog2()).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}
