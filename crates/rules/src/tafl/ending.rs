//! The endings that a position shows by itself, which is all but repetition.

use super::{Bitboard, Captures, Cell, Direction, Move, Position, Rules, capture::between};
use crate::{Outcome, Reason, Side};

/// What keeps a king on the edge from standing in an exit fort.
pub(crate) enum FortFlaw<const N: u8> {
    NoRoom,
    /// These attackers have a way in.
    Gap(Bitboard<N>),
    Breakable,
}

impl<const N: u8, R: Rules> Position<N, R> {
    /// The ending that stands on the board, if any.
    pub fn outcome(&self) -> Option<Outcome> {
        self.first_ending(true)
    }

    /// A quicker [`outcome`](Self::outcome), for a game that was not over before `last`.
    #[inline]
    pub fn outcome_after(&self, last: Move<N>, taken: &Captures<N>) -> Option<Outcome> {
        // A ring is new only if an attacker closed it, or took the last defender outside it.
        let attacker_moved = self.side_to_move() == Side::DEFENDERS;
        self.first_ending(attacker_moved && (self.is_link(last.to) || !taken.soldiers().is_empty()))
    }

    #[inline]
    fn first_ending(&self, ring_is_possible: bool) -> Option<Outcome> {
        let ruleset = self.ruleset();
        let (winner, reason) = if self.king().is_empty() {
            (Side::ATTACKERS, Reason::KingCaptured)
        } else if self.king().meets(self.goal()) {
            (Side::DEFENDERS, Reason::Escape)
        } else if ruleset.has_exit_forts && self.king().meets(Bitboard::EDGE) && self.fort().is_ok()
        {
            (Side::DEFENDERS, Reason::ExitFort)
        } else if ruleset.has_encirclement && ring_is_possible && self.encircled_space().is_ok() {
            (Side::ATTACKERS, Reason::Encirclement)
        } else if !self.can_move() {
            (!self.side_to_move(), Reason::NoMoves)
        } else {
            return None;
        };
        Some(Outcome::win(winner, reason))
    }

    /// The wall of the fort, or the attackers of the ring; empty for any other position.
    pub(crate) fn deciding_pieces(&self) -> Bitboard<N> {
        let enclosed = match self.outcome().map(|outcome| outcome.reason) {
            Some(Reason::ExitFort) => self.fort().ok(),
            Some(Reason::Encirclement) => self.encircled_space().ok(),
            _ => None,
        };
        enclosed.map_or(Bitboard::EMPTY, |space| space.neighbours() - space)
    }

    /// The king's space, if he can move and no attacker can ever get in.
    pub(crate) fn fort(&self) -> Result<Bitboard<N>, FortFlaw<N>> {
        let (king, attackers) = (self.king(), self.soldiers(Side::ATTACKERS));
        if (king.neighbours() - self.occupied()).is_empty() {
            return Err(FortFlaw::NoRoom);
        }
        let mut wall = self.soldiers(Side::DEFENDERS);
        let mut space =
            king.flood_until(Bitboard::BOARD - wall, attackers).map_err(FortFlaw::Gap)?;
        loop {
            let stands = attackers.flood(Bitboard::BOARD - wall) - self.restricted();
            let breakable = wall & between(stands, stands | self.restricted());
            if breakable.is_empty() {
                return Ok(space);
            }
            wall ^= breakable;
            space =
                space.flood_unless(Bitboard::BOARD - wall, attackers).ok_or(FortFlaw::Breakable)?;
        }
    }

    /// All that the defenders can reach, or else the nearest cells that they reach on the edge.
    #[inline]
    pub(crate) fn encircled_space(&self) -> Result<Bitboard<N>, Bitboard<N>> {
        let open = Bitboard::BOARD - self.soldiers(Side::ATTACKERS);
        self.pieces(Side::DEFENDERS).flood_until(open, Bitboard::EDGE)
    }

    /// Whether the attacker on `cell` touches two others, as the last link of a ring must.
    #[inline]
    fn is_link(&self, cell: Cell<N>) -> bool {
        use Direction::{East, North, South, West};
        let row = cell.bit() | cell.bit().shift(East) | cell.bit().shift(West);
        let around = (row | row.shift(North) | row.shift(South)) - cell.bit();
        (around & self.soldiers(Side::ATTACKERS)).len() >= 2
    }
}
