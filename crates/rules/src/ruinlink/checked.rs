//! Moves from people: checked with a cause, and reported in full.

use super::{Crossing, Position, chain::run_through};
use crate::{Capture, CaptureKind, Chain, Family, Mode, Move, Piece, Refusal, Square, Turn};

impl Position {
    /// Plays on a square of the board, if it is empty.
    pub(crate) fn try_play(&mut self, square: Square) -> Result<Turn, Refusal> {
        if self.piece_at(square).is_some() {
            return Err(Refusal::Occupied(square));
        }
        let [piece, victim] = [self.side_to_move(), !self.side_to_move()]
            .map(|side| Piece::of(Family::RuinLink, side));
        let kind = match self.variant().mode() {
            Some(Mode::Flip) => CaptureKind::Flipped,
            _ => CaptureKind::Destroyed,
        };
        let firing =
            self.grid().crossings(square).into_iter().filter(|&crossing| self.fires(crossing));
        let chains = firing.map(|crossing| self.chain_through(crossing)).collect();
        let mut captures: Vec<Capture> = Vec::new();
        self.play_with(square, |square| {
            let place = captures.partition_point(|earlier| earlier.square < square);
            captures.insert(place, Capture { square, piece: victim, kind });
        });
        Ok(Turn { mv: Move::Place(square), piece, captures, chains })
    }

    fn chain_through(&self, Crossing { line, place }: Crossing) -> Chain {
        let own = self.lines(self.side_to_move())[usize::from(line)] | 1 << place;
        let line = self.grid().lines()[usize::from(line)];
        Chain {
            run: run_through(own, place).map(|place| line.square(place)).collect(),
            line: [line.square(0), line.square(line.length() - 1)],
        }
    }
}
