//! Why a move is not allowed.

use thiserror::Error;

use crate::Square;

/// The cause of an illegal move. Prints as a clause that a player can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("this board has no square {0}")]
    OffBoard(Square),
    #[error("a tafl move names two squares, like d1-d3")]
    NeedsOrigin,
    #[error("a RuinLink move names one square, like e4")]
    PiecesStayPut,
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    #[error("the piece on {0} belongs to the other side")]
    NotYourPiece(Square),
    #[error("the piece has to leave its square")]
    NoDistance,
    #[error("pieces do not move diagonally, only along a row or a column")]
    Diagonal,
    #[error("pieces move in a straight line, along a row or a column")]
    NotStraight,
    #[error("the piece on {0} blocks the way")]
    Blocked(Square),
    #[error("there is already a piece on {0}")]
    Occupied(Square),
    #[error("only the king may stop on the throne")]
    Throne,
    #[error("only the king may stop on a corner")]
    Corner,
}
