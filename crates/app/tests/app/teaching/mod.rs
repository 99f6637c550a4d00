//! All that the page says about the games is held against the rules.

mod advice;
mod guide;
mod lessons;

use longhouse_rules::{Game, Move, Reason, Turn};

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).unwrap();
    game
}

/// Every game that one move leads to.
fn continuations(game: &Game) -> Vec<Game> {
    game.legal_moves().into_iter().map(|mv| after(game, mv)).collect()
}

/// The same pieces with the other side to move.
fn passed(game: &Game) -> Game {
    Game::from_position(game.position().passed())
}

fn last_turn(game: &Game) -> &Turn {
    game.turns().last().unwrap()
}

/// The rule by which the last move won, if it did.
fn win(game: &Game) -> Option<Reason> {
    game.outcome().filter(|end| end.winner == Some(!game.side_to_move())).map(|end| end.reason)
}

/// The squares that the last move took, as `c1 d1`.
fn taken(game: &Game) -> String {
    let captures = last_turn(game).captures.iter();
    captures.map(|capture| capture.square.to_string()).collect::<Vec<_>>().join(" ")
}

/// The corners to which the side to move can bring the king.
fn escapes(game: &Game) -> Vec<String> {
    let escapes = continuations(game).into_iter().filter(|next| win(next) == Some(Reason::Escape));
    escapes.map(|next| last_turn(&next).mv.target().to_string()).collect()
}
