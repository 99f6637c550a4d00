//! Moves as a list or a tree of them shows them.

use longhouse_rules::{
    Game, Move, Piece, Turn,
    tree::{NodeId, Tree},
};

use super::moves::move_number;

pub const EARLIER_MOVES: &str = "Earlier moves…";
pub const LATER_MOVES: &str = "Later moves…";

/// `3. e2-b2`. The second side's move has its number only if it `leads`: `3… d3-d2`.
pub fn tree_move(tree: &Tree, node: NodeId, leads: bool) -> String {
    let Some(turn) = tree.turn(node) else { return "The start".to_owned() };
    with_number(turn, tree.ply(node), leads)
}

/// The move that ends at `ply`, with its number if it begins a pair: `3. e2-b2`.
pub fn numbered_move(game: &Game, ply: usize) -> String {
    with_number(&game.turns()[ply - 1], ply, false)
}

fn with_number(turn: &Turn, ply: usize, leads: bool) -> String {
    let (number, mv) = (move_number(ply), listed_move(turn));
    match ply % 2 {
        1 => format!("{number}. {mv}"),
        _ if leads => format!("{number}… {mv}"),
        _ => mv,
    }
}

/// A move in the list: `e2-b2×b3`, `Kd4-d1`, or `e4 ×3`.
pub fn listed_move(turn: &Turn) -> String {
    match (turn.mv, turn.captures.len()) {
        (Move::Place(_), hits @ 1..) => format!("{turn} ×{hits}"),
        _ if turn.piece == Piece::King => format!("K{turn}"),
        _ => turn.to_string(),
    }
}
