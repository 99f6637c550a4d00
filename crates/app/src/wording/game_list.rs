//! A game's row in My games.

use super::{
    friends::whose_turn, games::how_it_counts, moves::move_number, phrases::sentence,
    table::round_title,
};
use crate::saved::SavedGame;

/// A game's line in the list of games. `day` is when it last changed, which its own date outranks.
pub fn game_detail(game: &SavedGame, day: &str) -> String {
    let day = game.date.as_deref().map_or(day.to_owned(), |date| format!("{date:.20}"));
    // An analysis's name is the heading, in the place of its game.
    let about = if game.title.is_some() { game.variant().title() } else { game.describe_players() };
    let round = game.round.map_or(String::new(), |round| round_title(round) + " · ");
    let detail = format!("{about}\n{round}{day}");
    match how_it_counts(game) {
        Some(clause) => format!("{detail}. {}", sentence(clause)),
        None => detail,
    }
}

/// Whose turn it is in a game by link, or else how far the game has come.
pub fn game_state(game: &SavedGame) -> String {
    match (game.awaiting(), game.ending()) {
        (Some(awaiting), _) => whose_turn(awaiting).to_owned(),
        (None, None) if !game.is_analysis() => format!("Move {}", move_number(game.plies() + 1)),
        (None, _) => game.describe_progress(),
    }
}

/// What a press on its row does.
pub fn game_verb(game: &SavedGame) -> &'static str {
    match game.ending() {
        _ if game.is_analysis() => "Open",
        Some(_) if game.awaiting().is_none() => "Replay",
        _ => "Continue",
    }
}

/// For screen readers, which meet the button without its row.
pub fn delete_label(title: &str, detail: &str) -> String {
    format!("Delete {title}, {detail}")
}

/// What Delete asks first.
pub fn delete_question(game: &SavedGame, day: &str) -> String {
    let (title, progress) = (game.variant().title(), game.describe_progress());
    format!(
        "Delete this {} of {title} for good?\n{progress} · {} · {day}",
        if game.is_analysis() { "analysis" } else { "game" },
        game.describe_players()
    )
}
