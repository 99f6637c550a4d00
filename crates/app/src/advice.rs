//! What can truly be said of a position, in words: what the opponent threatens, and what a move
//! achieves. Nothing here evaluates. Every statement comes from playing moves through the rules.

use std::slice;

use longhouse_rules::{Game, Move, Square};

use crate::{
    study::tactics::{self, Danger, DangerKind},
    wording,
};

/// A move of the opponent's that calls for an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// His move.
    pub mv: Move,
    /// What to mark: the king's road, the king, the gap in a fort or ring, or the victims.
    pub squares: Vec<Square>,
    /// A short sentence that says it. That of a win names the other ways to the same win too.
    pub text: String,
}

/// The threats against the side to move, the most urgent first.
///
/// The capture of a single tafl soldier is too common to count as one.
pub fn threats(game: &Game) -> Vec<Threat> {
    let mut threats = Vec::new();
    for Danger { kind, turns } in tactics::dangers(game) {
        for turn in &turns {
            let ways = if let DangerKind::Win(_) = kind { &turns } else { slice::from_ref(turn) };
            let text = wording::advice::danger(game.position(), kind, ways);
            threats.push(Threat {
                mv: turn.mv,
                squares: kind.squares(game.position(), turn),
                text,
            });
        }
    }
    threats
}

/// A verb phrase that is true of a legal move, such as `blocks the king's road to a1`.
pub fn reason(game: &Game, mv: Move) -> Option<String> {
    wording::advice::purposes(&tactics::purposes(game, mv))
}
