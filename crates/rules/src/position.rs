//! A position of any of the eight games.

use std::fmt;

use crate::{
    Family, Move, Outcome, Piece, PositionError, Refusal, Side, Square, Turn, Variant, ruinlink,
    tafl,
};

/// The pieces and the side to move. It has no history: repetition is [`Game`](crate::Game)'s.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a box would cost `Copy`")]
pub enum Position {
    /// Tafl on 11×11.
    Copenhagen(tafl::Position<11>),
    /// Tafl on 7×7.
    Brandubh(tafl::Position<7>),
    /// Either mode, on any size.
    RuinLink(ruinlink::Position),
}

/// Evaluates the same expression for whichever kind of position this is.
macro_rules! each_kind {
    ($position:expr, $inner:ident => $body:expr) => {
        match $position {
            Position::Copenhagen($inner) => $body,
            Position::Brandubh($inner) => $body,
            Position::RuinLink($inner) => $body,
        }
    };
}
pub(crate) use each_kind;

impl Position {
    /// The usual start of a game.
    pub fn start(variant: Variant) -> Self {
        match variant {
            Variant::Copenhagen => Self::parse(variant, tafl::COPENHAGEN_START),
            Variant::Brandubh => Self::parse(variant, tafl::BRANDUBH_START),
            _ => Self::compose(variant, &[], Side::WHITE),
        }
        .expect("the starts are valid")
    }

    /// Sets up pieces of the variant's family, each on a square of its own on the board.
    pub fn compose(
        variant: Variant,
        pieces: &[(Square, Piece)],
        side_to_move: Side,
    ) -> Result<Self, PositionError> {
        Ok(match variant {
            Variant::Copenhagen => Self::Copenhagen(tafl::Position::compose(pieces, side_to_move)?),
            Variant::Brandubh => Self::Brandubh(tafl::Position::compose(pieces, side_to_move)?),
            _ => Self::RuinLink(ruinlink::Position::compose(variant, pieces, side_to_move)),
        })
    }

    /// The game that this position belongs to.
    pub fn variant(&self) -> Variant {
        match self {
            Self::Copenhagen(_) => Variant::Copenhagen,
            Self::Brandubh(_) => Variant::Brandubh,
            Self::RuinLink(position) => position.variant(),
        }
    }

    /// Whose turn it is. The turn passes after every move, the last one too.
    pub fn side_to_move(&self) -> Side {
        each_kind!(self, position => position.side_to_move())
    }

    /// The Zobrist hash of the pieces and the side to move.
    pub fn hash(&self) -> u64 {
        each_kind!(self, position => position.hash())
    }

    /// What stands on a square; `None` off the board too.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        if !square.is_on_board(self.variant().size()) {
            return None;
        }
        each_kind!(self, position => position.piece_at(square))
    }

    /// Every piece, in the order of their squares.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all(self.variant().size())
            .filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Where the king stands, if there is one.
    pub fn king(&self) -> Option<Square> {
        self.pieces().find_map(|(square, piece)| (piece == Piece::King).then_some(square))
    }

    /// How many pieces a side has, the king included.
    pub fn count(&self, side: Side) -> u32 {
        each_kind!(self, position => position.count(side))
    }

    /// The ending that stands on the board, if any.
    pub fn outcome(&self) -> Option<Outcome> {
        each_kind!(self, position => position.outcome())
    }

    /// The pieces that decided a finished tafl game: the fort's wall, or the ring.
    pub fn deciding_pieces(&self) -> Vec<Square> {
        match self {
            Self::Copenhagen(position) => position.deciding_pieces().map(Square::from).collect(),
            Self::Brandubh(_) | Self::RuinLink(_) => Vec::new(),
        }
    }

    /// The moves open to the side to move; none when an ending stands on the board.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        match self {
            Self::Copenhagen(position) => position.moves().map(Move::from).collect(),
            Self::Brandubh(position) => position.moves().map(Move::from).collect(),
            Self::RuinLink(position) => position.moves().map(Move::Place).collect(),
        }
    }

    /// The position after a move and what the move did, or why it is not allowed.
    pub fn after(&self, mv: Move) -> Result<(Self, Turn), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let mut squares = mv.origin().into_iter().chain([mv.target()]);
        if let Some(outside) = squares.find(|square| !square.is_on_board(self.variant().size())) {
            return Err(Refusal::OffBoard(outside));
        }
        let mut next = *self;
        let turn = match (&mut next, mv) {
            (Self::Copenhagen(position), Move::Slide { from, to }) => position.try_play(from, to),
            (Self::Brandubh(position), Move::Slide { from, to }) => position.try_play(from, to),
            (Self::RuinLink(position), Move::Place(square)) => position.try_play(square),
            _ if self.variant().family() == Family::Tafl => Err(Refusal::NeedsOrigin),
            _ => Err(Refusal::PiecesStayPut),
        }?;
        Ok((next, turn))
    }

    /// The same pieces with the other side to move. No rule allows it: it serves to ask what
    /// the opponent threatens.
    pub fn passed(mut self) -> Self {
        each_kind!(&mut self, position => position.pass());
        self
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.variant())
    }
}
