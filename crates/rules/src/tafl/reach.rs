//! Questions about all moves at once, which a search asks far more often than it lists moves.

use super::{Bitboard, Cell, Direction, Goal, Position, Rules, capture::between};
use crate::Side;

impl<const N: u8> Cell<N> {
    /// [`slides`](Self::slides), and the `occupied` cells at which they stop.
    #[inline]
    pub fn sight(self, occupied: Bitboard<N>) -> Bitboard<N> {
        use Direction::{East, North, South, West};
        let towards = |direction| {
            let ray = self.ray(direction);
            ray.before((ray & occupied).shift(direction), direction)
        };
        towards(East) | towards(North) | towards(West) | towards(South)
    }
}

impl<const N: u8, R: Rules> Position<N, R> {
    /// The cells of every open line from the king to his goal, the goal included.
    #[inline]
    pub fn open_roads(&self) -> Bitboard<N> {
        let mut in_line_with_goal = match self.ruleset().goal {
            Goal::Corner => self.king() & Bitboard::EDGE,
            Goal::Edge => self.king(),
        };
        let Some(king) = in_line_with_goal.next() else { return Bitboard::EMPTY };
        let rays = Direction::ALL.into_iter().map(|direction| king.ray(direction));
        rays.filter(|ray| ray.meets(self.goal()) && !ray.meets(self.occupied()))
            .fold(Bitboard::EMPTY, |roads, road| roads | road)
    }

    /// All that the defenders hold, or can get to without breaking through the attackers.
    #[inline]
    pub fn defenders_room(&self) -> Bitboard<N> {
        let defenders = self.pieces(Side::DEFENDERS);
        // Their slides are quick to find, and leave the flood few steps to take.
        let start = defenders | defenders.slides(Bitboard::BOARD - self.occupied());
        start.flood(Bitboard::BOARD - self.soldiers(Side::ATTACKERS))
    }

    /// The free cells on which a piece of `side` would take a soldier, if it could get there.
    #[inline]
    pub fn capture_cells(&self, side: Side) -> Bitboard<N> {
        use Direction::{East, North, South, West};
        let (hostile, victims) = (self.hostile_cells(side), self.soldiers(!side));
        let beyond = |direction| (hostile.shift(direction) & victims).shift(direction);
        let sandwiches = beyond(East) | beyond(North) | beyond(West) | beyond(South);
        (sandwiches | self.shieldwall_cells(side)) - self.occupied()
    }

    #[inline]
    fn shieldwall_cells(&self, side: Side) -> Bitboard<N> {
        if !self.ruleset().has_shieldwalls || !self.pieces(!side).meets(Bitboard::EDGE) {
            return Bitboard::EMPTY;
        }
        let fronted = self.fronted_by(side);
        if !fronted.meets(fronted.shift(Direction::East) | fronted.shift(Direction::North)) {
            return Bitboard::EMPTY;
        }
        let ends = fronted.neighbours() & Bitboard::EDGE;
        ends.filter(|&end| !self.shieldwalls_from(end, side).is_empty()).collect()
    }

    /// The cells on which a soldier of `side` would be taken by an enemy arriving in `reach`.
    #[inline]
    pub fn exposed_cells(&self, side: Side, reach: Bitboard<N>) -> Bitboard<N> {
        between(reach, self.hostile_cells(!side))
    }

    /// The free cells on which an attacker would take the king, if it could get there.
    #[inline]
    pub fn king_traps(&self) -> Bitboard<N> {
        let Some(king) = self.king().next() else { return Bitboard::EMPTY };
        // Every way of taking him needs something hostile beside him already.
        if !king.neighbours().meets(self.soldiers(Side::ATTACKERS) | self.hostile_corners()) {
            return Bitboard::EMPTY;
        }
        let free = king.neighbours() - self.occupied() - self.restricted();
        free.filter(|&cell| self.king_falls_to(cell)).collect()
    }
}
