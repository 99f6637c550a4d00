//! The board as the king sees it: turned so that he always stands in the same eighth of it.

use longhouse_rules::tafl::{Bitboard, Cell};
use longhouse_rules::{Square, Symmetry};

use super::packing::CELLS;

#[derive(Clone, Copy)]
pub(super) struct View<const N: u8> {
    /// Which cell of that eighth the king is on.
    pub king_bucket: usize,
    turned: &'static [u8; CELLS],
}

impl<const N: u8> View<N> {
    pub const AREA: usize = (N * N) as usize;
    /// The number of cells in an eighth of the board.
    const KING_BUCKETS: usize = triangle(N / 2 + 1);
    /// The number of files, or of ranks, by which a cell can differ from the king's.
    const SPAN: usize = (N + N / 2) as usize;
    pub const PLACES: usize = Self::KING_BUCKETS * Self::AREA;
    pub const PLACE_ROWS: usize = Self::PLACES + Self::AREA + Self::SPAN * Self::SPAN;

    /// By a symmetry's number, where each cell goes.
    const TURNED: &[[u8; CELLS]; 8] = &{
        let mut turned = [[0; CELLS]; 8];
        let mut n = 0;
        while n < 8 * Self::AREA {
            let (symmetry, cell) = (n % 8, (n / 8) as u8);
            let square = Symmetry::numbered(symmetry).of_square(Square::new(cell % N, cell / N), N);
            turned[symmetry][n / 8] = square.rank() * N + square.file();
            n += 1;
        }
        turned
    };

    #[inline]
    pub fn of(mut king: Bitboard<N>) -> Self {
        let cell = king.next().unwrap_or_default().index() as u8;
        let (file, rank) = (cell % N, cell / N);
        let (from_side, from_end) = (file.min(N - 1 - file), rank.min(N - 1 - rank));
        let symmetry = Symmetry::number(file > N / 2, rank > N / 2, from_end > from_side);
        let king_bucket = triangle(from_side.max(from_end)) + usize::from(from_side.min(from_end));
        Self { king_bucket, turned: &Self::TURNED[symmetry] }
    }

    /// A number for a cell, with the king where he is.
    #[inline]
    pub fn place(self, cell: Cell<N>) -> usize {
        self.king_bucket * Self::AREA + usize::from(self.turned[cell.index()])
    }

    /// Each place has a row of its own. It shares one with all that are the same cell, and one
    /// with all that are at the same offset from the king.
    pub fn place_factors() -> impl Iterator<Item = [usize; 3]> {
        let size = usize::from(N);
        let kings = (0..=size / 2).flat_map(|file| (0..=file).map(move |rank| (file, rank)));
        let places = kings.flat_map(|king| (0..Self::AREA).map(move |cell| (king, cell)));
        places.enumerate().map(move |(place, ((king_file, king_rank), cell))| {
            let [files, ranks] = [(cell % size, king_file), (cell / size, king_rank)]
                .map(|(at, king_at)| size / 2 + at - king_at);
            [place, Self::PLACES + cell, Self::PLACES + Self::AREA + ranks * Self::SPAN + files]
        })
    }
}

const fn triangle(side: u8) -> usize {
    side as usize * (side as usize + 1) / 2
}
