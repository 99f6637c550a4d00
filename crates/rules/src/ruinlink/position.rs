//! The pieces, seen along every line at once, with their counts and hash.

use std::cmp::Ordering;

use super::{Crossing, Grid, MAX_LINES, firing_places, places};
use crate::{Family, Mode, Outcome, Piece, Reason, Side, Square, Variant, zobrist};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    lines: [[u16; MAX_LINES]; 2],
    hash: u64,
    counts: [u8; 2],
    side_to_move: Side,
    variant: Variant,
    grid: &'static Grid,
}

impl Position {
    pub(crate) fn compose(
        variant: Variant,
        pieces: &[(Square, Piece)],
        side_to_move: Side,
    ) -> Self {
        let mut position = Self {
            lines: [[0; MAX_LINES]; 2],
            hash: zobrist::empty(side_to_move),
            counts: [0; 2],
            side_to_move,
            variant,
            grid: Grid::of_size(variant.size()),
        };
        for &(square, piece) in pieces {
            position.add(piece.side(), square);
        }
        position
    }

    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    #[inline]
    pub fn grid(&self) -> &'static Grid {
        self.grid
    }

    #[inline]
    pub fn side_to_move(&self) -> Side {
        self.side_to_move
    }

    /// The Zobrist hash of the pieces and the side to move.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// A side's pieces on each of the [grid's lines](Grid::lines), a bit a place.
    #[inline]
    pub fn lines(&self, side: Side) -> &[u16; MAX_LINES] {
        &self.lines[side.index()]
    }

    #[inline]
    pub fn count(&self, side: Side) -> u32 {
        self.counts[side.index()].into()
    }

    #[inline]
    pub fn empty_count(&self) -> u32 {
        u32::from(self.variant.size()).pow(2) - self.count(Side::WHITE) - self.count(Side::BLACK)
    }

    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        let holds =
            |side: &Side| self.lines(*side)[usize::from(square.rank())] >> square.file() & 1 != 0;
        Side::BOTH.into_iter().find(holds).map(|side| Piece::of(Family::RuinLink, side))
    }

    /// The empty squares, in order.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        let ranks = &self.grid.lines()[..self.variant.size().into()];
        ranks.iter().enumerate().flat_map(|(index, rank)| {
            let empty = rank.mask() & !(self.lines[0][index] | self.lines[1][index]);
            places(empty).map(|file| rank.square(file))
        })
    }

    /// The result, once the board is full.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        let winner = match self.count(Side::WHITE).cmp(&self.count(Side::BLACK)) {
            Ordering::Greater => Some(Side::WHITE),
            Ordering::Less => Some(Side::BLACK),
            Ordering::Equal => None,
        };
        (self.empty_count() == 0).then_some(Outcome { winner, reason: Reason::BoardFull })
    }

    /// Whether a piece of the side to move, put here, would activate a chain on this line.
    #[inline]
    pub(super) fn fires(&self, Crossing { line, place }: Crossing) -> bool {
        let on_line = |side| self.lines(side)[usize::from(line)];
        firing_places(on_line(self.side_to_move), on_line(!self.side_to_move)) >> place & 1 != 0
    }

    /// The places that a move would hit on each of the square's [four lines](Grid::crossings).
    #[inline]
    pub fn hits(&self, square: Square) -> [u16; 4] {
        let victims = self.lines(!self.side_to_move);
        self.grid.crossings(square).map(|crossing| {
            if self.fires(crossing) { victims[usize::from(crossing.line)] } else { 0 }
        })
    }

    /// Plays on a square, which must be empty.
    #[inline]
    pub fn play(&mut self, square: Square) {
        self.play_with(square, |_| {});
    }

    /// [`play`](Self::play), telling `on_hit` the square of each piece destroyed or flipped.
    #[inline]
    pub fn play_with(&mut self, square: Square, mut on_hit: impl FnMut(Square)) {
        let (mover, hits) = (self.side_to_move, self.hits(square));
        self.add(mover, square);
        for (crossing, hit) in self.grid.crossings(square).into_iter().zip(hits) {
            for place in places(hit) {
                let victim = self.grid.lines()[usize::from(crossing.line)].square(place);
                self.remove(!mover, victim);
                if self.variant.mode() == Some(Mode::Flip) {
                    self.add(mover, victim);
                }
                on_hit(victim);
            }
        }
        self.pass();
    }

    /// Hands over the turn without moving, as a search's null move does.
    #[inline]
    pub fn pass(&mut self) {
        self.side_to_move = !self.side_to_move;
        self.hash ^= zobrist::TURN;
    }

    #[inline]
    fn add(&mut self, side: Side, square: Square) {
        self.counts[side.index()] += 1;
        self.toggle(side, square);
    }

    #[inline]
    fn remove(&mut self, side: Side, square: Square) {
        self.counts[side.index()] -= 1;
        self.toggle(side, square);
    }

    #[inline]
    fn toggle(&mut self, side: Side, square: Square) {
        for Crossing { line, place } in self.grid.crossings(square) {
            self.lines[side.index()][usize::from(line)] ^= 1 << place;
        }
        self.hash ^= zobrist::piece(side.index(), square.index());
    }
}
