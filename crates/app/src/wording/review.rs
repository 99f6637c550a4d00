//! The status line in a review, a second try and an exploration.

use longhouse_rules::{Game, Move, Side};

use super::{
    advice::recommendation,
    moves::{Narrator, chances},
    play::{undo, with_comments},
    words::{counted, list, paragraph, subject, the_side},
};
use crate::{
    play::{Play, Undone},
    review::{Cost, Fault, Review},
    view::Status,
    worker::Assessment,
};

pub const REVIEW_TITLE: &str = "Review";
pub const EXPLORATION_TITLE: &str = "Trying other moves";

pub fn under_way() -> Status {
    Status::new("Reviewing…", "Choose a point on the graph, or a move, to see it.")
}

/// The count of `faults`: the player's, or both players'.
pub fn summary(play: &Play, review: &Review, faults: &[Fault]) -> Status {
    let blunders = faults.iter().filter(|fault| fault.is_blunder).count();
    let counts =
        [(faults.len() - blunders, "mistake", "mistakes"), (blunders, "blunder", "blunders")];
    let found = counts.into_iter().filter(|&(count, ..)| count > 0);
    let found = list(found.map(|(count, one, many)| counted(count, one, many)), "and");
    let detail = match play.seats().own_side() {
        _ if faults.is_empty() => "No mistakes were found.".to_owned(),
        Some(_) => format!("You made {found}."),
        None => format!("The players made {found}."),
    };
    Status::new(if review.is_complete() { "Review finished." } else { "Review stopped." }, detail)
}

/// A move that the review has no fault with, given the ply after it.
pub fn reviewed_move(play: &Play, review: &Review, ply: usize) -> Status {
    let turn = &play.game().turns()[ply - 1];
    let side = turn.piece.side();
    let outlook = match review.chance(ply, side) {
        Some(chance) => chances(play.family(), side, chance),
        None => "Not reviewed yet.".to_owned(),
    };
    Status::new(format!("{turn}."), with_comments(outlook, play.saved(), ply))
}

/// `before` is the game up to the move that was `played`.
pub fn fault(before: &Game, played: Move, fault: &Fault) -> Status {
    let grade = if fault.is_blunder { "blunder" } else { "mistake" };
    let cost = match fault.cost() {
        Cost::AllowsWinInOne => "It allows a win on the next move.".to_owned(),
        Cost::AllowsWinInTwo => "It allows a win in two moves.".to_owned(),
        Cost::Chances { before, after } => format!("Chances fell from {before}% to {after}%."),
    };
    let detail = format!("{cost} Better was {}", recommendation(before, fault.better));
    Status::warning(format!("{} was a {grade}.", played.label()), detail)
}

pub fn retry_title(number: usize, count: usize) -> String {
    format!("Try again · {number} of {count}")
}

pub fn retry_task(game: &Game, played: Move) -> Status {
    let side = the_side(game.variant().family(), game.side_to_move());
    Status::new(
        format!("{} was played.", played.label()),
        format!("Find a better move for {side}."),
    )
}

pub fn retry_failed(tried: Move, played: Move) -> Status {
    if tried == played {
        return Status::warning("That is the move from the game.", "Try another.");
    }
    let lead = format!("{} falls short.", tried.label());
    Status::warning(lead, "There is a clearly better move. Try another.")
}

pub fn retry_checking() -> Status {
    Status::new("Checking your move…", "")
}

/// `before` is the game up to the move that was `tried`.
pub fn retry_solved(before: &Game, tried: Move, better: Move) -> Status {
    let best = recommendation(before, better);
    if tried == better {
        Status::new("The best move!", format!("You found {best}"))
    } else {
        Status::new("That works too!", format!("The engine would play {best}"))
    }
}

pub fn retry_answer(game: &Game, better: Move) -> Status {
    Status::new("Play", recommendation(game, better))
}

pub fn last_retry(is_review_complete: bool) -> Status {
    if is_review_complete {
        Status::new("That was the last one.", "You have been through every mistake.")
    } else {
        Status::new("That was the last one so far.", "The review has not reached the end.")
    }
}

pub fn exploration(game: &Game, assessment: Option<Assessment>, undone: Option<&Undone>) -> Status {
    let narrator = Narrator::impartial(game.variant().family());
    if let Some(outcome) = game.outcome() {
        return narrator.ending(game, outcome.into(), None);
    }
    let verdict = assessment.map_or("The engine is looking…".to_owned(), |assessment| {
        format!("{} Best is {}", outlook(game, assessment), recommendation(game, assessment.best))
    });
    let detail = paragraph([undone.map(undo), Some(verdict)]);
    Status::new(narrator.whose_turn(game.side_to_move()), detail)
}

fn outlook(game: &Game, Assessment { chance, forced, .. }: Assessment) -> String {
    let (family, mover) = (game.variant().family(), game.side_to_move());
    let Some(plies) = forced else { return chances(family, mover, chance) };
    let winner: Side = if plies > 0 { mover } else { !mover };
    let moves = counted(plies.unsigned_abs().div_ceil(2).into(), "move", "moves");
    format!("{} can force a win in {moves}.", subject(family, winner))
}
