//! Two weak players that the lowest levels are measured against. Neither uses the engine.

use longhouse_rules::{Game, Move, Position, Side};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

const WIN: i32 = 1_000_000;
/// The value of a piece, in steps of the king towards his goal.
const PIECE: i32 = 4;

pub fn random_move(game: &Game, seed: u64) -> Option<Move> {
    game.legal_moves().choose(&mut generator(game, seed)).copied()
}

/// The move of someone who has just read the rules. They look at every reply, but know only the
/// number of pieces and how far the king is from his goal.
pub fn counting_move(game: &Game, seed: u64) -> Option<Move> {
    let mut moves = game.legal_moves();
    moves.shuffle(&mut generator(game, seed));
    let mut best = (i32::MIN, None);
    for mv in moves {
        let value = worst_reply(&after(game.position(), mv), game.side_to_move(), best.0);
        if value > best.0 {
            best = (value, Some(mv));
        }
    }
    best.1
}

/// What `side` is left with after the reply, or any amount that is no better than `to_beat`.
fn worst_reply(position: &Position, side: Side, to_beat: i32) -> i32 {
    let mut worst = None;
    for reply in position.legal_moves() {
        let value = evaluate(&after(position, reply), side);
        if value <= to_beat {
            return value;
        }
        worst = Some(value.min(worst.unwrap_or(value)));
    }
    worst.unwrap_or_else(|| evaluate(position, side))
}

fn evaluate(position: &Position, side: Side) -> i32 {
    if let Some(outcome) = position.outcome() {
        return outcome.winner.map_or(0, |winner| if winner == side { WIN } else { -WIN });
    }
    let tafl = position.variant().ruleset().zip(position.king());
    let distance = tafl.map_or(0, |(ruleset, king)| i32::from(ruleset.steps_to_goal(king)));
    let lead = position.count(side) as i32 - position.count(!side) as i32;
    PIECE * lead + if side == Side::ATTACKERS { distance } else { -distance }
}

fn after(position: &Position, mv: Move) -> Position {
    position.after(mv).expect("the move is legal").0
}

fn generator(game: &Game, seed: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed ^ game.plies() as u64)
}
