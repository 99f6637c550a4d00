//! What a played move did.

use std::fmt;

use crate::{Move, Piece, Square};

/// A legal move and its effects. Prints as in a move list: `d1-d3×d4`, or `e4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub mv: Move,
    /// The piece that was moved or placed.
    pub piece: Piece,
    /// Every piece captured, destroyed or flipped, in the order of their squares.
    pub captures: Vec<Capture>,
    /// The RuinLink chains that activated, whether or not they hit anything.
    pub chains: Vec<Chain>,
}

/// A piece that a move took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    pub square: Square,
    pub piece: Piece,
    pub kind: CaptureKind,
}

/// The rule by which a piece was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureKind {
    /// A soldier between two enemies, or an enemy and a hostile square.
    Sandwich,
    /// A soldier in a row along the edge.
    Shieldwall,
    King,
    /// Hit by a chain in Destroy.
    Destroyed,
    /// Hit by a chain in Flip.
    Flipped,
}

/// An activated RuinLink chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// Its pieces from end to end, the new one among them.
    pub run: Vec<Square>,
    /// The two ends of the line along which it hits.
    pub line: [Square; 2],
}

impl Turn {
    /// Whether it took the piece on this square.
    pub fn takes(&self, square: Square) -> bool {
        self.captures.iter().any(|capture| capture.square == square)
    }

    /// Where the king stood, if it captured him.
    pub fn fallen_king(&self) -> Option<Square> {
        self.captures.iter().find(|capture| capture.piece == Piece::King).map(|king| king.square)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.mv.label())?;
        if let Move::Slide { .. } = self.mv {
            for capture in &self.captures {
                write!(f, "×{}", capture.square)?;
            }
        }
        Ok(())
    }
}
