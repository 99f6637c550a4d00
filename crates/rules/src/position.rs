//! A position of any game.

use std::{fmt, sync::LazyLock};

use crate::{
    Move, Outcome, Piece, PositionError, Refusal, Side, Square, Turn, Variant, ruinlink,
    tafl::{self, each_size},
};

/// The pieces and the side to move. It has no history: repetition is [`Game`](crate::Game)'s.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a box would cost `Copy`")]
pub enum Position {
    Tafl(tafl::AnyPosition),
    RuinLink(ruinlink::Position),
}

/// Evaluates the same expression for whichever kind of position this is.
macro_rules! each_kind {
    ($position:expr, $inner:ident => $body:expr) => {
        match $position {
            Position::Tafl(tafl::AnyPosition { by_size, .. }) => each_size!(by_size, $inner => $body),
            Position::RuinLink($inner) => $body,
        }
    };
}

impl Position {
    /// The usual start of a game.
    pub fn start(variant: Variant) -> Self {
        // Thousands of stored games ask for theirs.
        static STARTS: LazyLock<[Position; Variant::ALL.len()]> =
            LazyLock::new(|| Variant::ALL.map(Position::read_start));
        STARTS[variant as usize]
    }

    fn read_start(variant: Variant) -> Self {
        match variant.ruleset() {
            Some(ruleset) => Self::parse_board(variant, ruleset.start, variant.first_mover()),
            None => Self::compose(variant, &[], variant.first_mover()),
        }
        .expect("the starts are valid")
    }

    /// Whether this is its game's usual start, with the usual side to move.
    pub fn is_usual_start(&self) -> bool {
        *self == Self::start(self.variant())
    }

    /// Sets up pieces of the variant's family, each on a square of its own on the board.
    pub fn compose(
        variant: Variant,
        pieces: &[(Square, Piece)],
        side_to_move: Side,
    ) -> Result<Self, PositionError> {
        Ok(match variant.ruleset() {
            Some(ruleset) => {
                Self::Tafl(tafl::AnyPosition::compose(variant, ruleset, pieces, side_to_move)?)
            }
            None => Self::RuinLink(ruinlink::Position::compose(variant, pieces, side_to_move)),
        })
    }

    pub fn variant(&self) -> Variant {
        match self {
            Self::Tafl(position) => position.variant(),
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

    pub fn king(&self) -> Option<Square> {
        let Self::Tafl(position) = self else { return None };
        each_size!(&position.by_size, board => board.king().next().map(Square::from))
    }

    /// The moves by which the king could escape if it were his turn; none once the game is over.
    pub fn roads(&self) -> Vec<Move> {
        let (Self::Tafl(position), Some(from)) = (self, self.king()) else { return Vec::new() };
        let roads: Vec<Move> = each_size!(&position.by_size, board => {
            let exits = board.open_roads() & board.goal();
            exits.map(|to| Move::Slide { from, to: to.into() }).collect()
        });
        if roads.is_empty() || self.outcome().is_some() { Vec::new() } else { roads }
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
        let Self::Tafl(position) = self else { return Vec::new() };
        each_size!(&position.by_size, board => board.deciding_pieces().map(Square::from).collect())
    }

    /// The moves open to the side to move; none when an ending stands on the board.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        match self {
            Self::Tafl(position) => {
                each_size!(&position.by_size, board => board.moves().map(Move::from).collect())
            }
            Self::RuinLink(position) => position.moves().map(Move::Place).collect(),
        }
    }

    /// The position after a move and what the move did, or why it is not allowed.
    pub fn after(&self, mv: Move) -> Result<(Self, Turn), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let mut squares = mv.ends().into_iter();
        if let Some(outside) = squares.find(|square| !square.is_on_board(self.variant().size())) {
            return Err(Refusal::OffBoard(outside));
        }
        let mut next = *self;
        let turn = match (&mut next, mv) {
            (Self::Tafl(position), Move::Slide { from, to }) => {
                each_size!(&mut position.by_size, board => board.try_play(from, to))
            }
            (Self::RuinLink(position), Move::Place(square)) => position.try_play(square),
            (Self::Tafl(_), Move::Place(_)) => Err(Refusal::NeedsOrigin),
            (Self::RuinLink(_), Move::Slide { .. }) => Err(Refusal::PiecesStayPut),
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
