//! The little of a Flip position that the solver needs, and a quick form of it for the 8×8 board.

use longhouse_rules::ruinlink::{Position, firing_places};
use longhouse_rules::{Side, Square};

use super::board::lead;

pub(super) trait FlipBoard: Copy {
    /// It must differ from the search's key for the position, since both share one table.
    fn key(&self) -> u64;
    /// How many more pieces than its opponent the side to move has.
    fn lead(&self) -> i32;
    /// How many pieces the side to move would flip by playing on an empty square.
    fn flips(&self, square: Square) -> i32;
    fn after(&self, square: Square) -> Self;
    fn after_pass(&self) -> Self;
}

impl FlipBoard for Position {
    #[inline]
    fn key(&self) -> u64 {
        !self.hash()
    }

    #[inline]
    fn lead(&self) -> i32 {
        lead(self)
    }

    #[inline]
    fn flips(&self, square: Square) -> i32 {
        self.hits(square).into_iter().fold(0, |all, hit| all << 16 | u64::from(hit)).count_ones()
            as i32
    }

    #[inline]
    fn after(&self, square: Square) -> Self {
        let mut next = *self;
        next.play(square);
        next
    }

    #[inline]
    fn after_pass(&self) -> Self {
        let mut next = *self;
        next.pass();
        next
    }
}

/// An 8×8 position with a bit for each square, and a byte for each rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bitboards {
    own: u64,
    other: u64,
}

const FILE_A: u64 = 0x0101_0101_0101_0101;
/// Multiplying by this moves the first file into the top byte.
const FILE_TO_RANK: u64 = 0x0102_0408_1020_4080;

/// Each square's rank, file and two diagonals.
static LINES: [[u64; 4]; 64] = {
    let mut lines = [[0; 4]; 64];
    let mut pair = 0_usize;
    while pair < 64 * 64 {
        let (square, other) = (pair / 64, pair % 64);
        let (files, ranks) =
            ((other % 8) as i8 - (square % 8) as i8, (other / 8) as i8 - (square / 8) as i8);
        lines[square][0] |= ((ranks == 0) as u64) << other;
        lines[square][1] |= ((files == 0) as u64) << other;
        lines[square][2] |= ((files == ranks) as u64) << other;
        lines[square][3] |= ((files == -ranks) as u64) << other;
        pair += 1;
    }
    lines
};

/// The rules' [`firing_places`], by own pieces and then the others'.
static FIRING: [[u8; 256]; 256] = {
    let mut firing = [[0; 256]; 256];
    let mut pair = 0;
    while pair < 256 * 256 {
        let (own, other) = (pair / 256, pair % 256);
        if own & other == 0 {
            firing[own][other] = firing_places(own as u16, other as u16) as u8;
        }
        pair += 1;
    }
    firing
};

impl Bitboards {
    /// `None` on a larger board.
    pub fn of(position: &Position) -> Option<Self> {
        let pieces = |side: Side| {
            u64::from_le_bytes(std::array::from_fn(|rank| position.lines(side)[rank] as u8))
        };
        let mover = position.side_to_move();
        (position.variant().size() == 8).then(|| Self { own: pieces(mover), other: pieces(!mover) })
    }

    #[inline]
    fn flipped(&self, square: Square) -> u64 {
        let (file, rank, lines) = (square.file() % 8, square.rank() % 8, &LINES[index(square)]);
        let hit = |line: u64, place: u8, gather: u64, shift: u8| {
            let [own, other] = [self.own, self.other]
                .map(|bits| ((bits & line) >> shift).wrapping_mul(gather) >> 56);
            line * u64::from(FIRING[own as usize][other as usize] >> place & 1)
        };
        let by_files = |line: u64| hit(line, file, FILE_A, 0);
        self.other
            & (by_files(lines[0])
                | hit(lines[1], rank, FILE_TO_RANK, file)
                | by_files(lines[2])
                | by_files(lines[3]))
    }
}

#[inline]
fn index(square: Square) -> usize {
    usize::from(8 * square.rank() + square.file()) % 64
}

impl FlipBoard for Bitboards {
    #[inline]
    fn key(&self) -> u64 {
        let stir = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let key = stir(stir(stir(self.own)) ^ self.other);
        key ^ key >> 32
    }

    #[inline]
    fn lead(&self) -> i32 {
        self.own.count_ones() as i32 - self.other.count_ones() as i32
    }

    #[inline]
    fn flips(&self, square: Square) -> i32 {
        self.flipped(square).count_ones() as i32
    }

    #[inline]
    fn after(&self, square: Square) -> Self {
        let flipped = self.flipped(square);
        Self { own: self.other ^ flipped, other: self.own | flipped | 1 << index(square) }
    }

    #[inline]
    fn after_pass(&self) -> Self {
        Self { own: self.other, other: self.own }
    }
}

#[cfg(test)]
mod tests {
    use longhouse_rules::{Position as AnyPosition, Variant};

    use super::*;
    use crate::testing::random_positions;

    #[test]
    fn the_bitboards_play_every_move_as_the_rules_do() {
        for position in random_positions(Variant::Flip8).take(3_000) {
            let AnyPosition::RuinLink(position) = position else { unreachable!() };
            let board = Bitboards::of(&position).unwrap();
            assert_eq!(Some(board.after_pass()), Bitboards::of(&position.after_pass()));
            for square in position.moves() {
                assert_eq!(Some(board.after(square)), Bitboards::of(&position.after(square)));
                assert_eq!(
                    (board.lead(), board.flips(square)),
                    (position.lead(), position.flips(square))
                );
            }
        }
    }
}
