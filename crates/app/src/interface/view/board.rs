//! The board as it should be drawn and read out.

use longhouse_rules::{Game, Move, Position, Reason, Square, Turn};

use super::study::{Arrow, Tint};
use crate::{saved::SavedGame, study::draft};

/// A position and the marks on it.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub position: Position,
    /// The turn that led here.
    pub last: Option<Turn>,
    /// The other side's turn before that one, which a quick reply must not wipe away.
    pub before: Option<Turn>,
    /// The piece in hand.
    pub selected: Option<Square>,
    /// Where it may go.
    pub destinations: Vec<Square>,
    /// A move being considered, and what it would do.
    pub preview: Option<Turn>,
    /// A move that the engine or a lesson recommends.
    pub suggestion: Option<Move>,
    /// What a review makes of the last turn.
    pub verdict: Option<Tint>,
    /// The squares that show why it was a mistake.
    pub ringed: Vec<Square>,
    /// A mistake or its punishment, or what the player has drawn.
    pub arrows: Vec<Arrow>,
    /// The square that the status line speaks of.
    pub marked: Option<Square>,
    /// Where the opponent's threat lies.
    pub threatened: Vec<Square>,
    /// The RuinLink turns that make that threat, each with its whole line.
    pub threats: Vec<Turn>,
    /// Where the king has to go, while a newcomer is being told the goal.
    pub goals: Vec<Square>,
    /// The squares that show why the game is over.
    pub decisive: Vec<Square>,
    /// Whether the player may move.
    pub is_movable: bool,
}

impl BoardView {
    /// A position, and the turn that led to it, with nobody pointing at anything.
    pub fn of(position: Position, last: Option<&Turn>) -> Self {
        Self {
            position,
            last: last.cloned(),
            before: None,
            selected: None,
            destinations: Vec::new(),
            preview: None,
            suggestion: None,
            verdict: None,
            ringed: Vec::new(),
            arrows: Vec::new(),
            marked: None,
            threatened: Vec::new(),
            threats: Vec::new(),
            goals: Vec::new(),
            decisive: decisive_squares(&position, last),
            is_movable: false,
        }
    }

    /// A stored game's picture. `game` is its replay.
    pub fn of_saved(saved: &SavedGame, game: &Game) -> Self {
        if saved.is_hidden_when_paused() {
            Self::hiding(game.position())
        } else {
            Self::of(*game.position(), game.turns().last())
        }
    }

    /// Its board, with nothing on it.
    pub(crate) fn hiding(position: &Position) -> Self {
        Self { decisive: Vec::new(), ..Self::of(draft::cleared(position), None) }
    }
}

/// The squares that show why a position is over: the king's road, his captors, the fort, the
/// ring, the side that cannot move, or the larger army.
fn decisive_squares(position: &Position, last: Option<&Turn>) -> Vec<Square> {
    let Some(outcome) = position.outcome() else { return Vec::new() };
    let army = |side| {
        position
            .pieces()
            .filter(move |(_, piece)| Some(piece.side()) == side)
            .map(|(square, _)| square)
    };
    match (outcome.reason, last) {
        (Reason::Escape, Some(&Turn { mv: Move::Slide { from, to }, .. })) => {
            [from].into_iter().chain(from.path_to(to)).collect()
        }
        (Reason::Escape, _) => position.king().into_iter().collect(),
        (Reason::KingCaptured, Some(turn)) => {
            let is_captor =
                |at: &Square| turn.fallen_king().is_some_and(|it| it.steps_to(*at) == 1);
            army(outcome.winner).filter(is_captor).collect()
        }
        (Reason::NoMoves, _) => army(Some(position.side_to_move())).collect(),
        (Reason::BoardFull, _) => army(outcome.winner).collect(),
        _ => position.deciding_pieces(),
    }
}
