//! What an arriving piece takes.

use super::{Bitboard, Cell, Direction, KingStrength, Position, Rules};
use crate::Side;

const SHORTEST_SHIELDWALL: u32 = 2;

/// The pieces that one move took, by the rule that took them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Captures<const N: u8> {
    /// Soldiers caught between the arriving piece and something hostile.
    pub sandwiched: Bitboard<N>,
    /// Soldiers of a row along the edge.
    pub shieldwall: Bitboard<N>,
    pub king: Bitboard<N>,
}

impl<const N: u8> Captures<N> {
    /// Everything taken but the king.
    #[inline]
    pub fn soldiers(&self) -> Bitboard<N> {
        self.sandwiched | self.shieldwall
    }
}

impl<const N: u8, R: Rules> Position<N, R> {
    /// What the side to move takes with the piece that it has just put down on `to`.
    #[inline]
    pub(super) fn captures_on_arrival(&self, to: Cell<N>) -> Captures<N> {
        let mover = self.side_to_move();
        let touched = to.neighbours() & self.pieces(!mover);
        if touched.is_empty() || self.unarmed().contains(to) {
            return Captures::default();
        }
        let king_falls = touched.meets(self.king()) && self.king_falls_to(to);
        let may_close_wall = self.ruleset().has_shieldwalls && Bitboard::EDGE.contains(to);
        Captures {
            sandwiched: between(to.bit(), self.hostile_cells(mover)) & self.soldiers(!mover),
            shieldwall: if may_close_wall {
                self.shieldwalls_from(to, mover)
            } else {
                Bitboard::EMPTY
            },
            king: self.king().only_if(king_falls),
        }
    }

    /// What a piece of `side` can capture a soldier against.
    #[inline]
    pub(super) fn hostile_cells(&self, side: Side) -> Bitboard<N> {
        (self.pieces(side) - self.unarmed()) | self.hostile_corners() | self.empty_throne()
    }

    /// The king, if he takes no part in captures.
    #[inline]
    fn unarmed(&self) -> Bitboard<N> {
        self.king().only_if(!self.ruleset().king_is_armed)
    }

    #[inline]
    fn empty_throne(&self) -> Bitboard<N> {
        self.throne() - self.occupied()
    }

    /// Whether an attacker that arrives beside the king completes his capture.
    #[inline]
    pub(super) fn king_falls_to(&self, to: Cell<N>) -> bool {
        let (king, attackers) = (self.king(), self.soldiers(Side::ATTACKERS) | to.bit());
        match self.sides_to_close(attackers) {
            Some(open_sides) => open_sides.is_empty() && !king.meets(Bitboard::EDGE),
            None => between(to.bit(), attackers | self.hostile_corners()).meets(king),
        }
    }

    /// The king's sides that `attackers` leave open, where it takes all four to capture him.
    #[inline]
    pub(crate) fn sides_to_close(&self, attackers: Bitboard<N>) -> Option<Bitboard<N>> {
        let king = self.king();
        let is_strong = match self.ruleset().king_strength {
            KingStrength::Strong => true,
            KingStrength::StrongNearThrone => (king | king.neighbours()).meets(self.throne()),
            KingStrength::StrongOnThrone => king.meets(self.throne()),
        };
        is_strong.then(|| king.neighbours() - attackers - self.empty_throne())
    }

    /// The enemies on the edge that face a piece of `side`'s.
    #[inline]
    pub(super) fn fronted_by(&self, side: Side) -> Bitboard<N> {
        self.pieces(!side) & Bitboard::EDGE & (self.pieces(side) - Bitboard::EDGE).neighbours()
    }

    pub(super) fn shieldwalls_from(&self, to: Cell<N>, side: Side) -> Bitboard<N> {
        let (brackets, fronted) = (self.hostile_cells(side), self.fronted_by(side));
        let mut taken = Bitboard::EMPTY;
        for direction in Direction::ALL {
            let mut row = Bitboard::EMPTY;
            let mut end = to.bit().shift(direction);
            while end.meets(fronted) {
                row |= end;
                end = end.shift(direction);
            }
            if row.len() >= SHORTEST_SHIELDWALL && end.meets(brackets) {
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
