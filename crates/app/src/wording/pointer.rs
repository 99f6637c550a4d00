//! Answers to pointing at the board: previews and refusals.

use longhouse_rules::{Game, Move, Position, Refusal, Square, Turn};

use super::{
    moves::{Tense, captures},
    phrases::{chain_verb, number, sentence},
    repetition,
};
use crate::{
    interface::view::{Status, Tone},
    study::tactics::Repetition,
};

pub fn refusal(position: &Position, refusal: Refusal) -> Status {
    let lead = match refusal {
        Refusal::NoPiece(_) | Refusal::NotYourPiece(_) => {
            let side = position.side_to_move().name(position.variant().family());
            format!("Choose one of the {side}.")
        }
        _ => "Not allowed.".to_owned(),
    };
    Status::warning(lead, sentence(refusal))
}

pub fn hemmed_in(position: &Position, square: Square) -> Status {
    let piece = position.piece_at(square).map_or("piece", |piece| piece.name());
    Status::warning("Hemmed in.", format!("The {piece} on {square} has nowhere to go."))
}

/// A move that is being pointed at.
pub struct Preview<'a> {
    pub game: &'a Game,
    pub turn: &'a Turn,
    pub has_move_help: bool,
    pub repeats: Option<Repetition>,
    pub awaits_touch: bool,
}

pub fn preview(preview: &Preview<'_>) -> Status {
    let Preview { game, turn, has_move_help, repeats, awaits_touch } = *preview;
    let effect = match (repeats, turn.mv) {
        (Some(kind), _) => repetition::preview(game, kind),
        (None, Move::Place(_)) if has_move_help => chains(game, turn),
        _ => "is chosen.".to_owned(),
    };
    let next = if awaits_touch { "Tap again to place." } else { "" };
    let tone =
        if repeats.is_some_and(Repetition::is_danger) { Tone::Warning } else { Tone::Preview };
    Status::new(format!("{} {effect}", turn.mv.label()), next).in_tone(tone)
}

fn chains(game: &Game, turn: &Turn) -> String {
    let chains = match turn.chains.as_slice() {
        [] => return "makes no chain.".to_owned(),
        [chain] => format!("a chain of {}", chain.run.len()),
        several => format!("{} chains", number(several.len())),
    };
    match turn.captures.as_slice() {
        [] => format!("makes {chains}, with nothing to {}.", chain_verb(game.variant())),
        taken => format!("makes {chains} and {}.", captures(taken, Tense::Present)),
    }
}
