//! One layer's vectors in floating point, with the gradient that a batch adds up for them.

use longhouse_engine::training::{self, Factors};
use wide::f32x16;

pub const LANES: usize = 16;
pub type Lanes = f32x16;

pub struct Table {
    layout: training::Table,
    factors: Factors,
    /// By input, then lanes: the sums of its rows, in real units.
    vectors: Vec<Lanes>,
    slopes: Vec<Lanes>,
    /// By input: whether the batch may need it.
    is_wanted: Vec<bool>,
}

impl Table {
    pub fn new(layout: &training::Table, factors: Factors) -> Self {
        let zeros = vec![Lanes::ZERO; layout.inputs * layout.width / LANES];
        Self {
            layout: layout.clone(),
            factors,
            vectors: zeros.clone(),
            slopes: zeros,
            is_wanted: vec![true; layout.inputs],
        }
    }

    /// From now on, spends no time on other inputs than these.
    pub fn keep_to<'a>(&mut self, inputs: impl Iterator<Item = &'a u16>) {
        self.is_wanted.fill(false);
        inputs.for_each(|&input| self.is_wanted[usize::from(input)] = true);
    }

    /// Makes the vectors from the stored parameters, each of which goes through `read`.
    pub fn load(&mut self, parameters: &[f32], read: impl Fn(Lanes) -> Lanes) {
        let (rows, _) = parameters[self.layout.range.clone()].as_chunks::<LANES>();
        let (parts, unit) = (self.layout.width / LANES, 1.0 / self.layout.one as f32);
        for (vector, factors) in
            wanted(self.vectors.chunks_mut(parts).zip(&self.factors), &self.is_wanted)
        {
            for (part, lanes) in vector.iter_mut().enumerate() {
                let terms = factors.iter().map(|row| read(rows[row * parts + part].into()));
                *lanes = terms.fold(Lanes::ZERO, |sum, term| sum + term) * unit;
            }
        }
    }

    /// Adds each input's gradient to that of its rows, and forgets it.
    pub fn unload(&mut self, gradient: &mut [f32]) {
        let (rows, _) = gradient[self.layout.range.clone()].as_chunks_mut::<LANES>();
        let (parts, unit) = (self.layout.width / LANES, 1.0 / self.layout.one as f32);
        for (slopes, factors) in
            wanted(self.slopes.chunks_mut(parts).zip(&self.factors), &self.is_wanted)
        {
            for (part, slope) in slopes.iter_mut().enumerate() {
                let slope = std::mem::take(slope) * unit;
                for row in factors {
                    let sum = &mut rows[row * parts + part];
                    *sum = (Lanes::from(*sum) + slope).into();
                }
            }
        }
    }

    /// The vectors, in pieces of `N` sets of lanes.
    #[inline]
    pub fn vectors<const N: usize>(&self) -> &[[Lanes; N]] {
        self.vectors.as_chunks().0
    }

    /// The sum of some of those pieces.
    #[inline]
    pub fn sum<const N: usize>(&self, pieces: impl Iterator<Item = usize>) -> [Lanes; N] {
        let vectors = self.vectors();
        pieces.fold([Lanes::ZERO; N], |sum, piece| add(sum, &vectors[piece]))
    }

    /// Takes note of the gradient of such a sum.
    #[inline]
    pub fn blame<const N: usize>(
        &mut self,
        pieces: impl Iterator<Item = usize>,
        slope: [Lanes; N],
    ) {
        let slopes = self.slopes.as_chunks_mut().0;
        pieces.for_each(|piece| slopes[piece] = add(slope, &slopes[piece]));
    }

    /// A dense layer: the sum of the vectors from `first` on, each times its input's value.
    #[inline]
    pub fn weigh<const N: usize>(&self, first: usize, values: &Sparse) -> [Lanes; N] {
        let vectors = &self.vectors()[first..];
        let term = |&(input, value): &(usize, f32)| scale(&vectors[input], value);
        values.iter().map(term).fold([Lanes::ZERO; N], |sum, term| add(sum, &term))
    }

    /// Takes note of the gradient of such a layer, and adds those of its inputs to `upstream`.
    #[inline]
    pub fn blame_weighed<const N: usize>(
        &mut self,
        first: usize,
        values: &Sparse,
        slope: [Lanes; N],
        upstream: &mut [f32],
    ) {
        for &(input, value) in values {
            upstream[input] += dot(&self.vectors()[first + input], &slope);
            self.blame([first + input].into_iter(), scale(&slope, value));
        }
    }
}

fn wanted<T>(all: impl Iterator<Item = T>, is_wanted: &[bool]) -> impl Iterator<Item = T> {
    all.zip(is_wanted).filter_map(|(item, is_wanted)| is_wanted.then_some(item))
}

/// The values that are not zero, with their indices. Most are zero, and have no gradient either.
pub type Sparse = [(usize, f32)];

/// Lists those in `room`, without a branch that the processor would have to guess.
#[inline]
pub fn sparse<'a>(values: &[Lanes], room: &'a mut Sparse) -> &'a Sparse {
    let mut count = 0;
    for (index, &value) in wide::bytemuck::cast_slice::<_, f32>(values).iter().enumerate() {
        room[count] = (index, value);
        count += usize::from(value > 0.0);
    }
    &room[..count]
}

#[inline]
pub fn add<const N: usize>(first: [Lanes; N], second: &[Lanes; N]) -> [Lanes; N] {
    std::array::from_fn(|part| first[part] + second[part])
}

#[inline]
pub fn scale<const N: usize>(vector: &[Lanes; N], factor: f32) -> [Lanes; N] {
    std::array::from_fn(|part| vector[part] * factor)
}

#[inline]
pub fn dot<const N: usize>(first: &[Lanes; N], second: &[Lanes; N]) -> f32 {
    (1..N).fold(first[0] * second[0], |sum, part| sum + first[part] * second[part]).reduce_add()
}

#[inline]
pub fn clip<const N: usize>(vector: [Lanes; N], ceiling: i32) -> [Lanes; N] {
    let ceiling = Lanes::splat(ceiling as f32);
    std::array::from_fn(|part| vector[part].fast_max(Lanes::ZERO).fast_min(ceiling))
}

/// The part of a `slope` that gets back through the clip which gave `clipped`.
#[inline]
pub fn unclip<const N: usize>(slope: [Lanes; N], clipped: &[Lanes; N], ceiling: i32) -> [Lanes; N] {
    let ceiling = Lanes::splat(ceiling as f32);
    let is_free = |value: Lanes| value.simd_gt(Lanes::ZERO) & value.simd_lt(ceiling);
    std::array::from_fn(|part| slope[part] & is_free(clipped[part]))
}
