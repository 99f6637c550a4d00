//! The status line while the open game is played or stepped through.

use longhouse_engine::Analysis;
use longhouse_rules::{Family, Move, Side, Variant};

use super::{
    advice::{danger, recommendation},
    friends,
    games::how_it_counts,
    goal::goal_words,
    moves::{Narrator, place_in_game},
    repetition,
    words::{list, paragraph, sentence},
};
use crate::{
    interface::view::Status,
    profile::play::{Play, Undone},
    saved::SavedGame,
    study::tactics::Danger,
};

/// Whose turn it is, what has just happened, and what to beware of.
pub fn status(play: &Play, undone: Option<&Undone>, dangers: &[Danger]) -> Status {
    let (game, saved, narrator) = (play.game(), play.saved(), Narrator::of(play.saved()));
    if let Some(ending) = saved.ending {
        let mut status = narrator.ending(game, ending);
        let unsent = saved.awaiting().map(|_| friends::UNSENT.to_owned());
        status.detail =
            paragraph([unsent, Some(status.detail), how_it_counts(saved).map(sentence)]);
        return status;
    }
    let (mover, is_here) = (game.side_to_move(), play.seats().is_played_here(game.side_to_move()));
    let story = match (undone, game.turns().last()) {
        (Some(undone), _) => Some(undo(undone)),
        (None, Some(turn)) => Some(narrator.turn(turn)),
        (None, None) => is_here.then(|| goal(play.game().variant(), mover)),
    };
    let threats = dangers.iter().map(|it| Some(danger(game.position(), it.kind, &it.turns)));
    let outlook = repetition::outlook(play);
    let is_warning = !dangers.is_empty() || (outlook.is_some() && repetition::is_danger(play));
    let detail = paragraph([story].into_iter().chain(threats).chain([outlook]));
    if saved.friend.is_some() {
        return Status { is_warning, ..friends::status(play, detail) };
    }
    let offer = play.is_surrender_offered().then(|| "The computer offers to give up.".to_owned());
    let lead = paragraph([Some(narrator.whose_turn(mover)), offer]);
    Status { is_warning, ..Status::new(lead, detail) }
}

fn goal(variant: Variant, side: Side) -> String {
    let goal = goal_words(variant).name;
    match (variant.family(), side) {
        (Family::Tafl, Side::ATTACKERS) => {
            format!("Capture the king with the dark pieces before he reaches {goal}.")
        }
        (Family::Tafl, Side::DEFENDERS) => {
            format!("Bring the king to {goal} with the light pieces.")
        }
        (Family::RuinLink, _) => {
            "Line up three or more to hit the opposing pieces on that line.".to_owned()
        }
    }
}

pub fn undo(Undone { moves, made_copy }: &Undone) -> String {
    let what = match moves.as_slice() {
        [] => "the result".to_owned(),
        moves => list(moves.iter().copied().map(Move::label), "and"),
    };
    let copy =
        if *made_copy { " You are now in a copy, which Progress does not count." } else { "" };
    format!("Took back {what}.{copy}")
}

pub fn earlier_position(play: &Play, ply: usize) -> Status {
    let story = match play.game().turns()[..ply].last() {
        Some(turn) => Narrator::of(play.saved()).turn(turn),
        None => "No move has been made yet.".to_owned(),
    };
    let lead = format!("{}.", place_in_game(play.game(), ply));
    Status::new(lead, with_comments(story, play.saved(), ply))
}

/// Adds what an imported record says of a position.
pub(super) fn with_comments(mut text: String, saved: &SavedGame, ply: usize) -> String {
    for (_, comment) in saved.comments.iter().filter(|(after, _)| *after == ply) {
        text.extend([" “", comment, "”"]);
    }
    text
}

pub fn not_your_turn(play: &Play) -> Status {
    match play.saved().friend {
        Some(_) => friends::not_your_turn(play),
        None => Status::new("The computer is thinking…", "It is not your turn yet."),
    }
}

pub fn looking_for_hint() -> Status {
    Status::new("Looking for a hint…", "")
}

pub fn hint(play: &Play, &Analysis { best, forced, .. }: &Analysis) -> Status {
    let advice = format!("try {}", recommendation(play.game(), best));
    let loss = forced
        .filter(|&plies| plies < 0)
        .map(|_| "Against best play, the game is lost.".to_owned());
    Status::new("Hint:", paragraph([Some(advice), loss, repetition::outlook(play)]))
}

pub fn outdated_link() -> Status {
    Status::new("Your game has gone on since this link.", "Tap the board for the latest position.")
}
