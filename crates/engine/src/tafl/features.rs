//! What the network is told about a tafl position: each soldier's cell as the king sees it, and a
//! few counts of room and threats that a small network could not work out for itself.

use longhouse_rules::Side;
use longhouse_rules::tafl::{Bitboard, Direction, FixedRules, Position, Rules};

use super::move_features::Attention;
use super::packing::CELLS;
use super::view::View;
use super::{move_features, squeeze, tactics};
use crate::board::PackedMove;
use crate::network::{Counters, Features, MOVE_FEATURES, Shape};
use crate::score::{LOGIT, Score};

const READINGS: usize = 11;
const FORMATIONS: usize = 6;

/// Formations tell who is winning a siege, and only encirclement makes for sieges.
const fn counters_a_side<R: FixedRules>() -> usize {
    if R::RULESET.has_encirclement { READINGS + FORMATIONS } else { READINGS }
}

const fn counters<R: FixedRules>() -> Counters {
    Counters { count: 2 * counters_a_side::<R>() }
}

const fn soldier_inputs<const N: u8>() -> usize {
    2 * View::<N>::KING_BUCKETS * View::<N>::AREA
}

/// A soldier's input has a row of its own. It shares one with all that are on the same cell, and
/// one with all that are at the same offset from the king.
const fn soldier_rows<const N: u8>() -> usize {
    soldier_inputs::<N>() + 2 * View::<N>::AREA + 2 * (2 * N as usize).pow(2)
}

impl<const N: u8, R: FixedRules> Features for Position<N, R> {
    const SHAPE: Shape = Shape {
        inputs: soldier_inputs::<N>() + counters::<R>().inputs(),
        rows: soldier_rows::<N>() + counters::<R>().rows(),
        precision: 1,
        heads: 2,
        move_features: move_features::count::<N>(),
    };
    const VIEWS: usize = CELLS;

    fn factors(mut each: impl FnMut(usize, &[usize])) {
        let (size, area) = (usize::from(N), View::<N>::AREA);
        let mut input = 0;
        for side in 0..2 {
            for (king_file, king_rank) in View::<N>::king_buckets() {
                for cell in 0..area {
                    let offset = (size + cell / size - king_rank) * 2 * size + size + cell % size
                        - king_file;
                    let by_cell = soldier_inputs::<N>() + side * area + cell;
                    let by_offset = soldier_inputs::<N>() + 2 * area + side * 4 * area + offset;
                    each(input, &[input, by_cell, by_offset]);
                    input += 1;
                }
            }
        }
        counters::<R>().factors(input, soldier_rows::<N>(), each);
    }

    #[inline]
    fn view(&self) -> usize {
        self.king().next().unwrap_or_default().index()
    }

    fn local_inputs(&self, mut each: impl FnMut(usize)) {
        let view = View::of(self.king());
        for side in Side::BOTH {
            self.soldiers(side).for_each(|cell| each(view.place(side.index(), cell)));
        }
    }

    #[inline]
    fn changes_since(&self, earlier: &Self, mut each: impl FnMut(usize, bool)) {
        let view = View::of(self.king());
        for side in Side::BOTH {
            let (now, then) = (self.soldiers(side), earlier.soldiers(side));
            (now - then).for_each(|cell| each(view.place(side.index(), cell), true));
            (then - now).for_each(|cell| each(view.place(side.index(), cell), false));
        }
    }

    #[inline]
    fn global_inputs(&self, mut each: impl FnMut(usize)) {
        let count = counters_a_side::<R>();
        let first_counter = count * self.side_to_move().index();
        for (counter, reading) in (first_counter..first_counter + count).zip(readings(self)) {
            each(soldier_inputs::<N>() + Counters::input(counter, reading));
        }
    }

    #[inline]
    fn head(&self) -> usize {
        self.side_to_move().index()
    }

    #[inline]
    fn move_features(&self) -> impl Fn(PackedMove) -> [usize; MOVE_FEATURES] {
        move_features::of(self, Attention::FULL)
    }

    fn careless_move_features(&self) -> impl Fn(PackedMove) -> [usize; MOVE_FEATURES] {
        move_features::of(self, Attention::CARELESS)
    }

    fn slack(&self) -> Score {
        squeeze::slack(self)
    }

    fn material(&self) -> Score {
        let count = |side| self.soldiers(side).len() as Score;
        let for_defenders = (2 * count(Side::DEFENDERS) - count(Side::ATTACKERS)) * LOGIT / 3;
        if self.side_to_move() == Side::DEFENDERS { for_defenders } else { -for_defenders }
    }
}

/// Each count is scaled to fit a counter, and small related ones share one.
#[inline]
fn readings<const N: u8>(position: &Position<N, impl Rules>) -> [u32; READINGS + FORMATIONS] {
    use Direction::{East, North, West};
    let (attackers, defenders) =
        (position.soldiers(Side::ATTACKERS), position.soldiers(Side::DEFENDERS));
    let open = Bitboard::BOARD - position.occupied();
    let king_in_one = position.king().next().unwrap_or_default().slides(position.occupied());
    let king_in_two = king_in_one.slides(open) - king_in_one;
    let approaches = tactics::approaches(position);
    let attackers_reach = attackers.slides(open);
    let defenders_reach = defenders.slides(open) | king_in_one;
    let captures = |side, reach: Bitboard<N>| (position.capture_cells(side) & reach).len().min(3);
    // All that the defenders can get to without breaking through.
    let room =
        (defenders_reach | position.pieces(Side::DEFENDERS)).flood(Bitboard::BOARD - attackers);
    let garrison = position.pieces(Side::DEFENDERS);
    let (abreast, above) = (garrison & garrison.shift(East), attackers.shift(North));
    [
        View::of(position.king()).king_bucket as u32,
        attackers.len(),
        defenders.len(),
        king_in_one.len(),
        king_in_two.len() / 2,
        (king_in_one & approaches).len().min(3) * 8 + (king_in_two & approaches).len().min(7),
        captures(Side::ATTACKERS, attackers_reach) * 4 + captures(Side::DEFENDERS, defenders_reach),
        (attackers_reach & king_in_one).len(),
        (defenders_reach - attackers_reach).len() / 2,
        room.len() / 4,
        (room & Bitboard::CORNERS).len() * 6 + (room & Bitboard::EDGE).len().div_ceil(4).min(5),
        // The formations: a ring's links, a wall's joints, solid blocks, contact, and ground held.
        (attackers & above.shift(East)).len() + (attackers & above.shift(West)).len(),
        abreast.len() + (garrison & garrison.shift(North)).len(),
        (abreast & abreast.shift(North)).len(),
        (garrison & attackers.neighbours()).len(),
        (attackers_reach - defenders_reach).len() / 2,
        (defenders_reach & Bitboard::EDGE).len(),
    ]
}
