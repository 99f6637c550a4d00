//! The status line in a review and a second try.

use longhouse_engine::Line;
use longhouse_rules::{Game, Move, Position, Variant};

use super::{
    advice::recommendation,
    causes::cause,
    moves::{Narrator, chances},
    page::listed_move,
    play::with_comments,
    words::{counted, emblem, list, short_title, the_side},
};
use crate::{
    game::ending::Ending,
    interface::view::{Goal, Heading, Status, Tone},
    profile::play::Play,
    study::review::{Cause, LONGEST_LINE, Mistake, Review},
};

pub const LINE_NAMES: [&str; 2] = ["Played", "Better"];

/// `place` is that of the mistake shown among the player's, whose count is known in the end.
pub fn heading(variant: Variant, place: Option<usize>, count: Option<usize>) -> Heading {
    let badge = place.map(|index| format!("Mistake {}", one_of(index + 1, count)));
    Heading { badge: badge.unwrap_or_default(), ..Heading::new("Review", short_title(variant)) }
}

fn one_of(number: usize, count: Option<usize>) -> String {
    count.map_or(number.to_string(), |count| format!("{number} of {count}"))
}

pub fn under_way() -> Status {
    Status::new("Reviewing…", "Choose a point on the graph, or a move, to see it.")
}

/// The count of `mistakes`: the player's, or both players'.
pub fn summary(play: &Play, review: &Review, mistakes: &[Mistake]) -> Status {
    let blunders = mistakes.iter().filter(|mistake| mistake.is_blunder).count();
    let counts =
        [(mistakes.len() - blunders, "mistake", "mistakes"), (blunders, "blunder", "blunders")];
    let found = counts.into_iter().filter(|&(count, ..)| count > 0);
    let found = list(found.map(|(count, one, many)| counted(count, one, many)), "and");
    let detail = match play.seats().own_side() {
        Some(_) if mistakes.is_empty() => "No mistakes of yours were found.".to_owned(),
        None if mistakes.is_empty() => "No mistakes were found.".to_owned(),
        Some(_) => format!("You made {found}."),
        None => format!("The players made {found}."),
    };
    Status::new(if review.is_complete() { "Review finished." } else { "Review stopped." }, detail)
}

/// A move that the review finds nothing wrong with, given the ply after it.
pub fn reviewed_move(play: &Play, review: &Review, ply: usize) -> Status {
    let turn = &play.game().turns()[ply - 1];
    let side = turn.piece.side();
    let outlook = match review.chance(ply, side) {
        Some(chance) => chances(play.family(), side, chance),
        None => "Not reviewed yet.".to_owned(),
    };
    Status::new(format!("{turn}."), with_comments(outlook, play.saved(), ply))
}

/// Why the first move of `played` falls short of `best`, as a sentence.
pub fn why(position: &Position, played: &Line, best: &Line) -> String {
    let mv = played.first().map(|mv| mv.label().to_string()).unwrap_or_default();
    format!("{mv} {}.", cause(position, played, best))
}

/// `before` is the game up to the mistake.
pub fn explanation(before: &Game, mistake: &Mistake) -> Status {
    let mut status = verdict(before.position(), mistake, "is");
    status.detail += &format!(" Better was {}", remedy(before, mistake));
    status
}

fn verdict(before: &Position, mistake: &Mistake, verb: &str) -> Status {
    let lead = format!("{} {verb} a {}.", mistake.mv().label(), mistake.grade());
    let tone = if mistake.is_blunder { Tone::Blunder } else { Tone::Mistake };
    Status::new(lead, format!("It {}.", cause(before, &mistake.played, &mistake.best)))
        .in_tone(tone)
}

/// The better move, as the end of a sentence. What else it does would hide that it mends the mistake.
fn remedy(before: &Game, mistake: &Mistake) -> String {
    let better = mistake.better.label();
    match Cause::of(before.position(), &mistake.played, &mistake.best) {
        Cause::AllowsWin { was_lost: true, .. } => format!("{better}, which holds out longer."),
        Cause::AllowsWin { moves: ..=3, .. } => format!("{better}, which prevents that."),
        Cause::AllowsWin { .. } | Cause::LosesPieces { .. } => format!("{better}."),
        _ => recommendation(before, mistake.better),
    }
}

/// `game` goes some way along one of the mistake's two lines.
pub fn step_in_line(game: &Game, mistake: &Mistake, is_better: bool) -> Status {
    let narrator = Narrator::impartial(game.variant().family());
    let detail = match game.outcome() {
        Some(outcome) => narrator.ending(game, Ending::Outcome(outcome)).detail,
        None => game.turns().last().map(|turn| narrator.turn(turn)).unwrap_or_default(),
    };
    let lead = if is_better { "The better line." } else { "What it allows." };
    let is_first_step = game.plies() == mistake.ply + 1 && !is_better;
    Status::new(if is_first_step { "As played." } else { lead }, detail)
}

pub fn listed_line(position: Position, line: &Line) -> Vec<String> {
    line.truncated(LONGEST_LINE).played_from(position).0.iter().map(listed_move).collect()
}

/// `count` is known once the review has finished.
pub fn retry_heading(variant: Variant, number: usize, count: Option<usize>) -> Heading {
    Heading { badge: one_of(number, count), ..Heading::new("Try again", short_title(variant)) }
}

pub fn retry_goal(before: &Position) -> Goal {
    let piece = emblem(before.variant().family(), before.side_to_move());
    Goal { text: "Find a better move".to_owned(), piece: Some(piece) }
}

pub fn retry_task(before: &Position, mistake: &Mistake) -> Status {
    let side = the_side(before.variant().family(), before.side_to_move());
    Status { unseen: format!("Find a better move for {side}."), ..verdict(before, mistake, "was") }
}

pub fn retry_failed(before: &Position, tried: &Line, mistake: &Mistake) -> Status {
    let is_same = tried.first() == Some(mistake.mv());
    let lead = if is_same { "That is the move from the game." } else { "Not that one." };
    Status::warning(lead, why(before, tried, &mistake.best))
}

pub fn retry_waiting() -> Status {
    Status::new("Looking for another mistake…", "The review has not reached the end.")
}

pub fn retry_solved(before: &Position, tried: Move, mistake: &Mistake) -> Status {
    let why = why(before, &mistake.played, &mistake.best);
    let status = if tried == mistake.better {
        Status::new("The best move!", format!("In the game, {why}"))
    } else {
        Status::new("That works too!", format!("The engine would play {}.", mistake.better.label()))
    };
    status.in_tone(Tone::Success)
}

pub fn retry_answer(before: &Position, mistake: &Mistake) -> Status {
    let why = why(before, &mistake.played, &mistake.best);
    Status::new(
        format!("The best move is {}.", mistake.better.label()),
        format!("In the game, {why}"),
    )
}

pub fn last_retry() -> Status {
    Status::new("That was the last one.", "You have been through every mistake.")
}
