//! A game as its start and its moves, in text. Links, saves and the worker all come through here.

use longhouse_rules::{Game, Move, NotationError, Position, PositionError, Refusal, Variant};

pub(crate) enum ReplayError {
    Position(PositionError),
    Notation(NotationError),
    Illegal { number: usize, mv: Move, cause: Refusal },
}

pub(crate) fn replay(
    variant: Variant,
    position: Option<&str>,
    moves: &str,
) -> Result<Game, ReplayError> {
    let start =
        position.map_or(Ok(Position::start(variant)), |text| Position::parse(variant, text));
    let mut game = Game::from_position(start.map_err(ReplayError::Position)?);
    for (number, word) in (1..).zip(split_moves(moves)) {
        let mv = word.parse().map_err(ReplayError::Notation)?;
        game.play(mv).map_err(|cause| ReplayError::Illegal { number, mv, cause })?;
    }
    Ok(game)
}

pub(crate) fn split_moves(moves: &str) -> impl Iterator<Item = &str> {
    moves.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}

pub(crate) fn join_moves(moves: impl Iterator<Item = Move>, separator: &str) -> String {
    moves.map(|mv| mv.to_string()).collect::<Vec<_>>().join(separator)
}

/// The start as text, unless it is the usual one.
pub(crate) fn custom_start(game: &Game) -> Option<String> {
    (!game.start().is_usual_start()).then(|| game.start().to_string())
}

/// A copy of a game's first `plies`.
pub(crate) fn rewound(game: &Game, plies: usize) -> Game {
    let mut game = game.clone();
    game.truncate(plies);
    game
}
