//! What an arriving piece takes.

use super::{Bitboard, Cell, Direction, Position};
use crate::Side;

const SHORTEST_SHIELDWALL: u32 = 2;

/// The pieces that one move took, by the rule that took them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Captures<const N: u8> {
    /// Soldiers caught between the arriving piece and something hostile.
    pub sandwiched: Bitboard<N>,
    /// Soldiers of a row along the edge.
    pub shieldwall: Bitboard<N>,
    /// The king, if he fell.
    pub king: Bitboard<N>,
}

impl<const N: u8> Captures<N> {
    /// Everything taken but the king.
    #[inline]
    pub fn soldiers(&self) -> Bitboard<N> {
        self.sandwiched | self.shieldwall
    }
}

impl<const N: u8> Position<N> {
    /// What the side to move takes with the piece that it has just put down on `to`.
    #[inline]
    pub(super) fn captures_on_arrival(&self, to: Cell<N>) -> Captures<N> {
        let mover = self.side_to_move();
        let touched = to.neighbours() & self.pieces(!mover);
        if touched.is_empty() {
            return Captures::default();
        }
        let king_falls = touched.meets(self.king()) && self.king_falls_to(to);
        let on_edge = Self::IS_COPENHAGEN && Bitboard::EDGE.contains(to);
        Captures {
            sandwiched: between(to.bit(), self.anvils(mover)) & self.soldiers(!mover),
            shieldwall: if on_edge { self.shieldwalls_from(to, mover) } else { Bitboard::EMPTY },
            king: if king_falls { self.king() } else { Bitboard::EMPTY },
        }
    }

    /// What the pieces of `side` can sandwich a soldier against.
    #[inline]
    pub(super) fn anvils(&self, side: Side) -> Bitboard<N> {
        self.pieces(side) | Bitboard::CORNERS | self.empty_throne()
    }

    #[inline]
    fn empty_throne(&self) -> Bitboard<N> {
        Bitboard::THRONE - self.occupied()
    }

    /// Whether an attacker that arrives beside the king completes his capture.
    #[inline]
    pub(super) fn king_falls_to(&self, to: Cell<N>) -> bool {
        let (king, attackers) = (self.king(), self.soldiers(Side::ATTACKERS) | to.bit());
        match self.sides_to_close(attackers) {
            Some(open_sides) => open_sides.is_empty() && !king.meets(Bitboard::EDGE),
            None => between(to.bit(), attackers | Bitboard::CORNERS).meets(king),
        }
    }

    /// The king's sides that `attackers` leave open, where it takes all four to capture him.
    #[inline]
    pub(crate) fn sides_to_close(&self, attackers: Bitboard<N>) -> Option<Bitboard<N>> {
        let king = self.king();
        let by_throne = (king | king.neighbours()).meets(Bitboard::THRONE);
        (Self::IS_COPENHAGEN || by_throne)
            .then(|| king.neighbours() - attackers - self.empty_throne())
    }

    /// The enemies on the edge that face a piece of `side`'s.
    #[inline]
    pub(super) fn fronted_by(&self, side: Side) -> Bitboard<N> {
        self.pieces(!side) & Bitboard::EDGE & (self.pieces(side) - Bitboard::EDGE).neighbours()
    }

    pub(super) fn shieldwalls_from(&self, to: Cell<N>, side: Side) -> Bitboard<N> {
        let (own, fronted) = (self.pieces(side), self.fronted_by(side));
        let mut taken = Bitboard::EMPTY;
        for direction in Direction::ALL {
            let mut row = Bitboard::EMPTY;
            let mut end = to.bit().shift(direction);
            while end.meets(fronted) {
                row |= end;
                end = end.shift(direction);
            }
            if row.len() >= SHORTEST_SHIELDWALL && end.meets(own | Bitboard::CORNERS) {
                taken |= row - self.king();
            }
        }
        taken
    }
}

/// The cells that have one of `near` on one side and one of `far` on the opposite side.
#[inline]
pub(super) fn between<const N: u8>(near: Bitboard<N>, far: Bitboard<N>) -> Bitboard<N> {
    use Direction::{East, North, South, West};
    let towards = |direction: Direction| near.shift(direction) & far.shift(direction.opposite());
    towards(East) | towards(North) | towards(West) | towards(South)
}
