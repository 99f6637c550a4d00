//! What is said when a game is close to ending by repetition.

use longhouse_rules::{Game, Outcome};

use super::{
    moves::repetition_result,
    phrases::{list, paragraph, the_side},
};
use crate::{
    profile::play::Play,
    study::tactics::{Repetition, is_one_short, repetitions},
};

/// The moves that would bring it about, or else the position that has stood twice.
pub fn outlook(play: &Play) -> Option<String> {
    let game = play.game();
    let is_here = play.seats().is_played_here(game.side_to_move());
    let found = if is_here { repetitions(game) } else { Vec::new() };
    let name = |kind| {
        let moves = found.iter().filter(|(_, it)| *it == kind).map(|(mv, _)| mv.label());
        let moves = Some(list(moves, "or")).filter(|moves| !moves.is_empty())?;
        Some(format!("If you play {moves}, {} by repetition.", result(game, kind)))
    };
    if !found.is_empty() {
        let kinds = [Repetition::Wins, Repetition::Ends, Repetition::LetsReplyEnd];
        return Some(paragraph(kinds.map(name)));
    }
    // The computer's reply comes too soon for the warning before it to be read.
    let has_replied = is_here && !play.seats().are_both_here();
    let which = match game.positions() {
        [.., now] if is_one_short(game, now) => "This position",
        [.., before, _] if has_replied && is_one_short(game, before) => {
            "The position after your move"
        }
        _ => return None,
    };
    let result = repetition_result(game.variant());
    Some(format!("{which} has occurred twice: a third time and {result}."))
}

/// Whether a repetition would cost the player the win: a draw or a loss.
pub fn is_danger(play: &Play) -> bool {
    let listener = play.seats().own_side().unwrap_or(play.game().side_to_move());
    Outcome::of_repetition(play.game().variant()).winner != Some(listener)
}

/// What follows the name of a move that is pointed at.
pub fn preview(game: &Game, kind: Repetition) -> String {
    let position = match kind {
        Repetition::LetsReplyEnd => "let the reply bring the same position",
        Repetition::Wins | Repetition::Ends => "bring the same position",
    };
    format!("would {position} a third time, and {}.", repetition_result(game.variant()))
}

fn result(game: &Game, kind: Repetition) -> String {
    let variant = game.variant();
    match kind {
        Repetition::Wins => "you win".to_owned(),
        Repetition::Ends => repetition_result(variant),
        Repetition::LetsReplyEnd => {
            let is_draw = Outcome::of_repetition(variant).winner.is_none();
            let opponent = the_side(variant.family(), !game.side_to_move());
            format!("{opponent} can {}", if is_draw { "draw" } else { "win" })
        }
    }
}
