//! The status line in a review and a second try.

use longhouse_engine::{Line, Proof};
use longhouse_rules::{Game, Move, Position, Variant};

use super::{
    move_list::listed_move,
    moves::{Narrator, chances},
    phrases::{counted, emblem, list, pieces, short_title, the_side},
    play::with_comments,
};
use crate::{
    game::ending::Ending,
    interface::view::{GoalLine, Heading, Status, Tone},
    profile::play::Play,
    study::review::{Explanation, LONGEST_LINE, Mistake, Review, net_loss},
    worker::Ruling,
};

pub fn line_name(is_better: bool, is_reply: bool, is_own: bool) -> &'static str {
    match (is_better, is_reply, is_own) {
        (true, ..) => "Better was",
        (_, false, _) => "Played",
        (.., true) => "They reply",
        (.., false) => "Best reply",
    }
}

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
    let counts = [(mistakes.len() - blunders, "mistake"), (blunders, "blunder")];
    let found = counts.into_iter().filter(|&(count, _)| count > 0);
    let found = list(found.map(|(count, grade)| counted(count, grade)), "and");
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
    if review.good_moves().contains(&(ply - 1)) {
        let detail = "It was hard to find: the move that looks best at a glance is much weaker.";
        return Status::new(format!("{turn} is the best move."), detail).in_tone(Tone::Success);
    }
    let own_side = play.seats().own_side();
    let side = own_side.unwrap_or(turn.piece.side());
    let outlook = match review.chance(ply, side) {
        Some(chance) if own_side.is_some() => format!("Your winning chances: {chance}%."),
        Some(chance) => chances(play.family(), side, chance),
        None => "Not reviewed yet.".to_owned(),
    };
    Status::new(format!("{turn}."), with_comments(outlook, play.saved(), ply))
}

/// `b4-b3 lets the king out in three.`
pub fn why(explanation: &Explanation, is_own: bool) -> String {
    let mv = explanation.played.first().map(|mv| mv.label()).unwrap_or_default();
    format!("{mv} {}.", deed(explanation, is_own))
}

/// The worker's phrase speaks to the move's player, who may not be the reader.
fn deed(explanation: &Explanation, is_own: bool) -> String {
    explanation.phrase.replace("your ", if is_own { "your " } else { "the " })
}

pub fn explanation(mistake: &Mistake, is_own: bool) -> Status {
    let unseen = format!("Better was {}.", mistake.better().label());
    Status { unseen, ..verdict(mistake, "is", is_own) }
}

fn verdict(mistake: &Mistake, verb: &str, is_own: bool) -> Status {
    let lead = format!("{} {verb} a {}.", mistake.mv().label(), mistake.grade());
    let tone = if mistake.is_blunder { Tone::Blunder } else { Tone::Mistake };
    let subject = if is_own { "This" } else { "Their move" };
    Status::new(lead, format!("{subject} {}.", deed(&mistake.explanation, is_own))).in_tone(tone)
}

/// `game` goes some way along one of the mistake's two lines.
pub fn step_in_line(game: &Game, mistake: &Mistake, is_better: bool) -> Status {
    let narrator = Narrator::impartial(game.variant().family());
    let detail = match (game.outcome(), game.turns().get(mistake.ply..).and_then(<[_]>::last)) {
        (Some(outcome), _) => narrator.ending(game, Ending::Outcome(outcome)).detail,
        (None, Some(turn)) => narrator.turn(turn),
        (None, None) => format!("Instead of {}…", mistake.mv().label()),
    };
    if !is_better {
        return Status::new("What it allows.", detail);
    }
    let status = |detail| Status::new("The better line.", detail);
    match price(&game.positions()[mistake.ply], mistake) {
        // A phone has no room for both, and the board shows the move.
        Some(price) => Status { unseen: detail, ..status(price) },
        None => status(detail),
    }
}

/// Why the better line is better, if it shows its side losing more pieces than it takes.
fn price(before: &Position, mistake: &Mistake) -> Option<String> {
    let Explanation { played, better, .. } = &mistake.explanation;
    let loss = Some(net_loss(before, better)).filter(|&loss| loss > 0)?;
    let gain = match mistake.best.proof {
        Some(Proof::Win(_)) => "wins by force",
        Some(Proof::Loss(_)) => "holds out longer",
        Some(Proof::Draw) => "draws",
        None if net_loss(before, played) > loss => "the move played costs more",
        None => "keeps better chances",
    };
    Some(format!("This line costs {}, but {gain}.", pieces(loss.cast_unsigned())))
}

pub fn listed_line(position: Position, moves: &[Move]) -> Vec<String> {
    let line = Line::new(moves.to_vec(), None).truncated(LONGEST_LINE);
    line.played_from(position).0.iter().map(listed_move).collect()
}

/// `count` is known once the review has finished.
pub fn retry_heading(variant: Variant, number: usize, count: Option<usize>) -> Heading {
    Heading { badge: one_of(number, count), ..Heading::new("Try again", short_title(variant)) }
}

pub fn retry_goal(before: &Position) -> GoalLine {
    let piece = emblem(before.variant().family(), before.side_to_move());
    GoalLine { text: "Find a better move".to_owned(), piece: Some(piece) }
}

pub fn retry_task(before: &Position, mistake: &Mistake) -> Status {
    let side = the_side(before.variant().family(), before.side_to_move());
    Status { unseen: format!("Find a better move for {side}."), ..verdict(mistake, "was", true) }
}

pub fn retry_failed(ruling: &Ruling, mistake: &Mistake) -> Status {
    let is_same = ruling.tried.first() == Some(mistake.mv());
    let lead = if is_same { "That is the move from the game." } else { "Not that one." };
    Status::warning(lead, &ruling.why)
}

pub fn retry_waiting() -> Status {
    Status::new("Looking for another mistake…", "The review has not reached the end.")
}

pub fn retry_solved(tried: Move, mistake: &Mistake) -> Status {
    let why = why(&mistake.explanation, true);
    let status = if tried == mistake.better() {
        Status::new("The best move!", format!("In the game, {why}"))
    } else {
        Status::new(
            "That works too!",
            format!("The engine would play {}.", mistake.better().label()),
        )
    };
    status.in_tone(Tone::Success)
}

pub fn retry_answer(mistake: &Mistake) -> Status {
    let why = why(&mistake.explanation, true);
    Status::new(
        format!("The best move is {}.", mistake.better().label()),
        format!("In the game, {why}"),
    )
}

pub fn last_retry() -> Status {
    Status::new("That was the last one.", "You have been through every mistake.")
}
