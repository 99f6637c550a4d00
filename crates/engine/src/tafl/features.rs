//! What the network is told about a tafl position: each soldier's cell as the king sees it, and a
//! few counts of room and threats that a small network could not work out for itself.

use longhouse_rules::tafl::{Bitboard, Direction, FixedRules, Position, Rules};
use longhouse_rules::{Side, Variant};

use super::move_inputs::{self, INPUTS_A_MOVE};
use super::packing::CELLS;
use super::squeeze;
use super::tactics;
use super::view::View;
use crate::board::PackedMove;
use crate::network::{Attention, Counters, Features, Inputs, Shape, Vocabulary};
use crate::score::{LOGIT, Score};

const READINGS: usize = 17;
const COUNTERS: Counters = Counters { count: 2 * READINGS };

impl<const N: u8, R: FixedRules> Features for Position<N, R> {
    const SHAPE: Shape = Shape {
        position: Vocabulary {
            inputs: 2 * View::<N>::PLACES + COUNTERS.inputs(),
            rows: 2 * View::<N>::PLACE_ROWS + COUNTERS.rows(),
        },
        tiles: if N > 9 { 4 } else { 2 },
        precision: 0,
        moves: move_inputs::vocabulary::<N>(),
        inputs_a_move: INPUTS_A_MOVE,
        heads: 2,
    };
    const VIEWS: usize = CELLS;
    /// Each side's soldiers.
    type Snapshot = [Bitboard<N>; 2];
    type MoveInputs = [usize; INPUTS_A_MOVE];

    fn position_factors(_: Variant, mut each: impl FnMut(usize, &[usize])) {
        let mut input = 0;
        for side in 0..2 {
            for rows in View::<N>::place_factors() {
                each(input, &rows.map(|row| side * View::<N>::PLACE_ROWS + row));
                input += 1;
            }
        }
        COUNTERS.factors(input, 2 * View::<N>::PLACE_ROWS, each);
    }

    fn move_factors(each: impl FnMut(usize, &[usize])) {
        move_inputs::factors::<N>(each);
    }

    #[inline]
    fn view(&self) -> usize {
        self.king().next().unwrap_or_default().index()
    }

    #[inline]
    fn describe(&self, snapshot: &mut Self::Snapshot, inputs: &mut Inputs) {
        let view = View::of(self.king());
        for side in Side::BOTH {
            let now = self.soldiers(side);
            let then = std::mem::replace(&mut snapshot[side.index()], now);
            let input = |cell| (side.index() * View::<N>::PLACES + view.place(cell)) as u16;
            (now - then).for_each(|cell| inputs.gained.push(input(cell)));
            (then - now).for_each(|cell| inputs.lost.push(input(cell)));
        }
        for (counter, reading) in (READINGS * self.side_to_move().index()..).zip(readings(self)) {
            inputs.fleeting.push(Counters::input(2 * View::<N>::PLACES, counter, reading as u16));
        }
    }

    #[inline]
    fn head(&self) -> usize {
        self.side_to_move().index()
    }

    #[inline]
    fn move_inputs(&self, attention: Attention) -> impl Fn(PackedMove) -> Self::MoveInputs {
        move_inputs::of(self, attention)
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
fn readings<const N: u8>(position: &Position<N, impl Rules>) -> [u32; READINGS] {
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
    let room = position.defenders_room();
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
