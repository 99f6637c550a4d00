//! A game as the search sees it. Each family implements this trait on top of the rules.

use longhouse_rules::{Move, Outcome, Side};

use crate::score::{self, Score};

/// A move in 14 bits, in a form that only its board understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedMove(pub u16);

impl PackedMove {
    pub const COUNT: usize = 1 << 14;
    /// Not a move on any board.
    pub const NONE: Self = Self(Self::COUNT as u16 - 1);
}

/// How a game ended, for the side that moved last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Won,
    Lost,
    /// Decided by this lead in pieces. No lead is a draw.
    Counted(i32),
}

impl End {
    pub fn of(outcome: Outcome, mover: Side) -> Self {
        match outcome.winner {
            Some(winner) if winner == mover => Self::Won,
            Some(_) => Self::Lost,
            None => Self::Counted(0),
        }
    }

    pub fn score(self, plies: usize) -> Score {
        match self {
            Self::Won => score::win_in(plies),
            Self::Lost => -score::win_in(plies),
            Self::Counted(lead) => score::final_count(lead, plies),
        }
    }
}

/// What can be told for certain about the next two plies, without a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Threat {
    /// The side to move wins at once.
    Winning,
    /// The other side wins next, unless it is stopped.
    Threatened,
    Calm,
}

/// A selection of the legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    All,
    /// For a threatened side: every move that might help. All others lose at once.
    Defences,
    /// The moves that have to be played out before a position can be judged.
    Forcing,
}

/// The number of values that [`Board::correction_key`] takes.
pub(crate) const CORRECTION_KEYS: usize = 1 << 12;

/// Evaluates an expression with a `&Position` as its game's own [`Board`].
macro_rules! on_board {
    ($position:expr, $board:ident => $body:expr) => {
        match $position {
            longhouse_rules::Position::Tafl(position) => {
                longhouse_rules::with_fixed_rules!(position, $board => $body)
            }
            longhouse_rules::Position::RuinLink($board) => $body,
        }
    };
}
pub(crate) use on_board;

/// A position that is cheap to copy.
pub(crate) trait Board: Copy + Send + Sync + 'static {
    fn to_move(mv: PackedMove) -> Move;
    /// The move must be of this family, and on the board.
    fn pack(mv: Move) -> PackedMove;

    fn key(&self) -> u64;
    /// The index into the correction history: equal for positions that the network misjudges alike.
    fn correction_key(&self) -> usize;
    fn mover(&self) -> Side;
    fn threat(&self) -> Threat;
    /// The move that makes the threat [`Threat::Winning`].
    fn winning_move(&self) -> Option<PackedMove>;
    /// Whether a side could win within `plies` plies, at least one, other than by that move or
    /// by repeating a position at once.
    fn may_end_within(&self, plies: usize) -> bool;
    fn generate(&self, which: MoveKind, each: impl FnMut(PackedMove));
    /// Whether `mv`, which may come from another position, is legal here.
    fn allows(&self, mv: PackedMove) -> bool;
    /// Plays a legal move. Repetition is left to the caller.
    fn play(&mut self, mv: PackedMove) -> Option<End>;
    /// The position with the other side to move, unless having to move may be a burden here.
    fn after_pass(&self) -> Option<Self>;
    /// How the game ends if this position has come for the third time.
    fn end_by_repetition(&self) -> End;
}
