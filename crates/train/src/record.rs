//! A game of self-play, as it is kept for learning.

use longhouse_rules::{Move, Position, Square, Symmetry, Variant};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Record {
    /// The first position, in its written form.
    pub start: String,
    pub plies: Vec<Ply>,
}

impl Record {
    /// The position before each move.
    pub fn replay(
        &self,
        variant: Variant,
        symmetry: Symmetry,
    ) -> impl Iterator<Item = (Position, &Ply)> {
        let start = symmetry
            .of_position(&Position::parse(variant, &self.start).expect("records are legal"));
        self.plies.iter().scan(start, move |position, ply| {
            let mv = symmetry.of_move(ply.played.into(), variant.size());
            let next = position.after(mv).expect("records are legal").0;
            Some((std::mem::replace(position, next), ply))
        })
    }

    /// The number of positions that it has a label for.
    pub fn positions(&self) -> usize {
        self.plies.iter().filter(|ply| ply.label.is_some()).count()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Ply {
    pub played: PackedMove,
    /// `None` for the random moves that open a game.
    pub label: Option<Label>,
}

/// What there is to learn about the position before a move.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Label {
    /// The search's choice, unless that is the move played.
    pub better: Option<PackedMove>,
    target: u16,
}

impl Label {
    pub fn new(better: Option<Move>, target: f32) -> Self {
        Self {
            better: better.map(PackedMove::from),
            target: (target * f32::from(TARGET_ONE)).round() as u16,
        }
    }

    /// The value of the position to the side to move, from 0 to 1.
    pub fn target(self) -> f32 {
        f32::from(self.target) / f32::from(TARGET_ONE)
    }
}

/// The most that the files' encoding holds in two bytes.
const TARGET_ONE: u16 = (1 << 14) - 1;

/// The square left and the square reached, which are the same for a piece that is placed.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PackedMove([u8; 2]);

impl From<Move> for PackedMove {
    fn from(mv: Move) -> Self {
        let squares = [mv.origin().unwrap_or(mv.target()), mv.target()];
        Self(squares.map(|square| square.rank() * Square::MAX_SIZE + square.file()))
    }
}

impl From<PackedMove> for Move {
    fn from(packed: PackedMove) -> Self {
        let [from, to] =
            packed.0.map(|code| Square::new(code % Square::MAX_SIZE, code / Square::MAX_SIZE));
        if from == to { Self::Place(to) } else { Self::Slide { from, to } }
    }
}
