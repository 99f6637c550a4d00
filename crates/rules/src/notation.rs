//! Written positions, and what can be wrong with anything written.

use std::{borrow::Cow, fmt};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use thiserror::Error;

use crate::{Family, Move, Piece, Position, Side, Square, Variant};

/// Text that is not a game id, square or move. An illegal move is a [`Refusal`](crate::Refusal).
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotationError {
    #[error("“{0:.40}” is not one of the games: {ids}", ids = Variant::ids())]
    Game(String),
    #[error("“{0:.40}” is not a square")]
    Square(String),
    #[error("“{0:.40}” is not a move: write one like d1-d3, or e4 in RuinLink")]
    Move(String),
}

/// Why text or a set of pieces is not a position of the game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum PositionError {
    #[error("the position must end in a space and the side to move: a or d, or w or b in RuinLink")]
    SideToMove,
    #[error("the position has {found} rank{}, but the board has {size}", if *found == 1 { "" } else { "s" })]
    RankCount { found: usize, size: u8 },
    #[error("rank {rank} of the position is not {size} squares long")]
    RankLength { rank: u8, size: u8 },
    #[error("“{0}” is not a piece of this game")]
    UnknownPiece(char),
    #[error("the position has more than one king")]
    SecondKing,
}

impl Position {
    /// Reads a position such as `/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/ a`: rank 1 first, then the
    /// side to move. It need not be reachable.
    ///
    /// Tafl engines write `3a3/3a3/3d3/aadkdaa/3d3/3a3/3a3 a`. With those letters, in either case,
    /// the top rank comes first. The move counters of a FEN may follow, and change nothing.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, PositionError> {
        let is_counter = |c: char| c.is_ascii_digit() || c == '-' || c.is_whitespace();
        let text = text.trim_end_matches(is_counter).trim_start();
        let (board, side) =
            text.rsplit_once(char::is_whitespace).ok_or(PositionError::SideToMove)?;
        let side = Side::from_name(variant.family(), side).ok_or(PositionError::SideToMove)?;
        Self::parse_board(variant, board, side)
    }

    /// Reads a position that is written without its side to move.
    pub fn parse_board(variant: Variant, board: &str, side: Side) -> Result<Self, PositionError> {
        Self::compose(variant, &parse_pieces(variant.family(), variant.size(), board)?, side)
    }
}

pub(crate) fn parse_pieces(
    family: Family,
    size: u8,
    board: &str,
) -> Result<Vec<(Square, Piece)>, PositionError> {
    let is_fen = family == Family::Tafl && has_fen_letters(board);
    let board = if is_fen { &from_fen(board) } else { board };
    let ranks = board.trim().trim_matches('/').split('/');
    let found = ranks.clone().count();
    if found != usize::from(size) {
        return Err(PositionError::RankCount { found, size });
    }
    let mut pieces = Vec::new();
    for (rank, text) in (0..).zip(ranks) {
        pieces.extend(parse_rank(family, size, rank, text.trim())?);
    }
    Ok(pieces)
}

/// A lone `K` fits both notations, and is read as ours.
fn has_fen_letters(board: &str) -> bool {
    board.contains(['a', 'A', 'd', 'D', 'k']) && !board.contains(['t', 'T'])
}

/// A tafl engine's board in our letters and our order of ranks.
fn from_fen(board: &str) -> String {
    let ranks: Vec<&str> = board.trim().rsplit('/').collect();
    let our_letter = |letter| match letter {
        'a' | 'A' => Piece::Attacker.letter(),
        'd' | 'D' => Piece::Defender.letter(),
        'k' => Piece::King.letter(),
        other => other,
    };
    ranks.join("/").chars().map(our_letter).collect()
}

fn parse_rank(
    family: Family,
    size: u8,
    rank: u8,
    text: &str,
) -> Result<Vec<(Square, Piece)>, PositionError> {
    let wrong_length = PositionError::RankLength { rank: rank + 1, size };
    let mut pieces = Vec::new();
    let (mut file, mut gap) = (0u8, 0u8);
    for letter in text.chars() {
        if let Some(digit) = letter.to_digit(10) {
            gap = gap.saturating_mul(10).saturating_add(digit as u8);
            continue;
        }
        let piece = parse_piece(family, letter)?;
        file = file.saturating_add(std::mem::take(&mut gap));
        if file >= size {
            return Err(wrong_length);
        }
        pieces.push((Square::new(file, rank), piece));
        file += 1;
    }
    if file.saturating_add(gap) == size { Ok(pieces) } else { Err(wrong_length) }
}

fn parse_piece(family: Family, letter: char) -> Result<Piece, PositionError> {
    // In tafl the case tells the sides apart.
    let wanted = if family == Family::Tafl { letter } else { letter.to_ascii_uppercase() };
    Piece::ALL
        .into_iter()
        .find(|piece| piece.family() == family && piece.letter() == wanted)
        .ok_or(PositionError::UnknownPiece(letter))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.variant().size();
        for rank in 0..size {
            f.write_str("/")?;
            let row: Vec<_> =
                (0..size).map(|file| self.piece_at(Square::new(file, rank))).collect();
            for run in row.chunk_by(|left, right| left.is_none() && right.is_none()) {
                match run[0] {
                    Some(piece) => write!(f, "{}", piece.letter())?,
                    None => write!(f, "{}", run.len())?,
                }
            }
        }
        write!(f, "/ {:.1}", self.side_to_move().name(self.variant().family()))
    }
}

macro_rules! serialize_as_notation {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Cow::<str>::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

serialize_as_notation!(Variant, Square, Move);
