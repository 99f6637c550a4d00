//! Eight sets of cells, turned into a byte for each cell that says which of them it is in.

use longhouse_rules::tafl::{Bitboard, Cell};
use wide::bytemuck::cast;
use wide::u64x2;

use super::packing::CELLS;

/// The number of values that a cell's marks take.
pub(super) const MARKS: usize = 256;

pub(super) struct Marks([u8; CELLS]);

impl Marks {
    /// Transposes the eight sets' bytes, as sixteen matrices of 8×8 bits at once.
    #[inline]
    pub fn of<const N: u8>(sets: [Bitboard<N>; 8]) -> Self {
        let mut rows: [u64x2; 8] = sets.map(|set| cast(set.bits().to_le_bytes()));
        for (step, mask) in [(1, 0x55), (2, 0x33), (4, 0x0f)] {
            let mask = u64x2::splat(u64::from_le_bytes([mask; 8]));
            for row in (0..8).filter(|row| row & step == 0) {
                let swapped = ((rows[row] >> step as u32) ^ rows[row + step]) & mask;
                rows[row + step] ^= swapped;
                rows[row] ^= swapped << step as u32;
            }
        }
        Self(cast(rows))
    }

    #[inline]
    pub fn at<const N: u8>(&self, cell: Cell<N>) -> u8 {
        self.0[cell.index() % 8 * 16 + cell.index() / 8]
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    #[test]
    fn a_cell_has_a_bit_for_each_set_that_it_is_in() {
        let mut random = Pcg32::seed_from_u64(1);
        let sets: [Bitboard<11>; 8] =
            std::array::from_fn(|_| Bitboard::BOARD.filter(|_| random.random()).collect());
        let marks = Marks::of(sets);
        for cell in Bitboard::<11>::BOARD {
            let bits = std::array::from_fn(|bit| marks.at(cell) >> bit & 1 == 1);
            assert_eq!(bits, sets.map(|set| set.contains(cell)));
        }
    }
}
