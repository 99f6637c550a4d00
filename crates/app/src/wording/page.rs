//! What the page says around the [`View`]: in its dialogs, and on its graph. It is for our own page
//! alone, and no part of the promised interface.

#![allow(missing_docs)]

use longhouse_rules::Side;

pub use super::storage::refused as backup_refused;
use super::{
    games::how_it_counts,
    moves::{leader, place_in_game},
    words::{level_title, sentence, side_title},
};
use crate::{
    records::{BoardRecords, Tally},
    saved::SavedGame,
    view::{PlayerState, View},
};

pub const DOWNLOADED: &str = "The file was sent to your downloads.";
pub const SHARED: &str = "The file was sent where you chose.";
pub const SHARING_CANCELLED: &str = "Sharing was cancelled, so nothing was saved.";
pub const PERHAPS_DOWNLOADED: &str = "The file could not be shared, so it was sent as a download. \
    An installed app may lose those: check that it arrived.";
pub const UNREADABLE_FILE: &str = "The file could not be read.";
pub const RECORD_TOO_LARGE: &str = "The file is over 1 MB, which is larger than any game record.";

pub const OFFLINE_READY: &str = "Ready to play offline.";
pub const OFFLINE_DOWNLOADING: &str = "Saving Longhouse for offline play…";
pub const OFFLINE_INCOMPLETE: &str =
    "Not ready offline: some files could not be saved. Longhouse will try again.";
pub const OFFLINE_UNAVAILABLE: &str =
    "Longhouse cannot be kept offline in this browser or at this address.";

#[derive(Clone, Copy)]
pub enum Copied {
    Link,
    Record,
}

pub fn copied(what: Copied, is_on_clipboard: bool) -> String {
    let what = match what {
        Copied::Link => "link",
        Copied::Record => "record",
    };
    let place =
        if is_on_clipboard { "on your clipboard" } else { "selected above, ready to be copied" };
    format!("The {what} is {place}.")
}

pub fn player_state(state: PlayerState) -> &'static str {
    match state {
        PlayerState::Waiting => "",
        PlayerState::ToMove => "To move",
        PlayerState::Thinking => "Thinking",
        PlayerState::Winner => "Winner",
    }
}

/// The noun beside a count of pieces.
pub fn pieces(count: u32) -> &'static str {
    if count == 1 { "piece" } else { "pieces" }
}

/// Where two people share the device, it names the one who would lose.
pub fn resign_question(view: &View<'_>) -> String {
    let mover = view.players.iter().find(|player| player.state == PlayerState::ToMove);
    match mover.filter(|_| view.face_to_face) {
        Some(player) => format!("Give up this game as {}?", player.name),
        None => "Give up this game?".to_owned(),
    }
}

/// The reviewed chances of the position shown, for the side that is ahead.
pub fn outlook(view: &View<'_>) -> String {
    let Some(&chance) = view.review.and_then(|review| review.chances().get(view.ply)) else {
        return "not reviewed yet".to_owned();
    };
    let (side, chance) = leader(Side::First, chance);
    format!("{}: {chance}% to win", side_title(view.game.variant().family(), side))
}

/// The graph's cursor, read out.
pub fn graph_value(view: &View<'_>) -> String {
    format!("{}, {}", place_in_game(view.game, view.ply), outlook(view))
}

/// A game's line in the list of games. `day` is when it last changed, which its own date outranks.
pub fn game_detail(game: &SavedGame, day: &str) -> String {
    let day = game.date.as_deref().map_or(day.to_owned(), |date| format!("{date:.20}"));
    let detail = format!("{} · {} · {day}", game.describe_progress(), game.describe_players());
    match how_it_counts(game) {
        Some(clause) => format!("{detail}. {}", sentence(clause)),
        None => detail,
    }
}

/// The verbs on its two buttons.
pub fn game_actions(game: &SavedGame) -> [&'static str; 2] {
    [if game.ending().is_some() { "Replay" } else { "Continue" }, "Delete"]
}

pub fn tally(Tally { wins, losses, draws, .. }: &Tally) -> String {
    format!("{wins} won, {losses} lost and {draws} drawn")
}

/// The names and figures under a board's table.
pub fn board_figures(board: &BoardRecords) -> Vec<(&'static str, String)> {
    let (bests, Tally { wins, losses, draws, .. }) = (board.bests, board.two_players);
    let [first, second] = Side::BOTH.map(|side| side_title(board.variant.family(), side));
    let helped: u32 = board.rows.iter().map(|(.., tally)| tally.helped_wins).sum();
    let two_players = format!("{first} {wins}, {second} {losses}, drawn {draws}");
    let figures = [
        ("Highest level beaten", bests.level_beaten.map(level_title)),
        ("Fastest win, in moves", bests.fastest_win.map(|moves| moves.to_string())),
        ("Widest margin, in pieces", bests.widest_margin.map(|pieces| pieces.to_string())),
        ("Most taken in one move", bests.most_taken.map(|pieces| pieces.to_string())),
        ("Wins with undo or hints", (helped > 0).then(|| helped.to_string())),
        ("2 Players", (board.two_players.games() > 0).then_some(two_players)),
    ];
    figures.into_iter().filter_map(|(name, figure)| Some((name, figure?))).collect()
}
