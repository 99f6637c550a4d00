//! What the page says around the view: in its dialogs, and on its graph. It is for our own page
//! alone, and no part of the promised interface.

use longhouse_rules::Side;

pub use super::summary::{cause_title, weakness_count, weaknesses_scope};
pub use super::{
    board::SquareLabel,
    clocks::time_spent,
    dial::*,
    friends::{friend_figures, game_heading},
    game_list::*,
    move_list::*,
    phrases::{change, family_title, grouped, role, short_title},
    puzzles::puzzle_figures,
    stats::*,
    storage::{delete_oldest_question, old_games, refused as backup_refused},
    table::{pair_figures, row_message},
};
use super::{moves::place_in_game, phrases::side_title};
use crate::interface::view::{PlayView, PlayerState, ReviewView, Stage};

pub const DOWNLOADED: &str = "The file was sent to your downloads.";
pub const SHARED: &str = "The file was sent where you chose.";
pub const SHARING_CANCELLED: &str = "Sharing was cancelled, so nothing was saved.";
pub const PERHAPS_DOWNLOADED: &str = "The file could not be shared, so a download was tried. \
    An installed app, or a browser inside another app, may lose those: check that it arrived.";
pub const SLOW_FILE: &str =
    "The file is taking too long to read. Save it to this device, then choose it again.";
pub const NO_LINK: &str = "There is no link to a game in that. Copy the whole message.";
pub const TRY_AGAIN: &str = "Try again";
pub const UNREADABLE_FILE: &str = "The file could not be read.";
pub const READING: &str = "Reading the record…";
pub const READ_AS: &str = "Read as ";
pub const READER_MISSING: &str =
    "The reader of records could not be loaded. Check your connection.";
pub const RECORD_TOO_LARGE: &str = "That is over 1 MB, which is larger than any game record.";

pub const LEARN_MISSING: &str =
    "The lessons and the guide could not be loaded. Check your connection.";
pub const WINNING_MOVE: &str = "winning move";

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
    Position,
}

pub fn copied(what: Copied, is_on_clipboard: bool) -> String {
    let what = match what {
        Copied::Link => "link",
        Copied::Record => "record",
        Copied::Position => "position",
    };
    let place =
        if is_on_clipboard { "on your clipboard" } else { "selected above, ready to be copied" };
    format!("The {what} is {place}.")
}

pub fn player_state(state: PlayerState) -> &'static str {
    match state {
        PlayerState::Finished => "",
        PlayerState::Waiting => "Waiting",
        PlayerState::YourMove => "Your move",
        PlayerState::ToMove => "To move",
        PlayerState::LookingBack => "Looking back",
        PlayerState::Thinking => "Thinking…",
        PlayerState::Winner => "Winner",
    }
}

pub fn way_back(depth: usize) -> &'static str {
    if depth > 1 { "Back" } else { "Home" }
}

/// What there is to know before analysing the open game.
pub fn analysis_note(view: &PlayView) -> &'static str {
    match view.by_link {
        Some(_) if view.result.is_none() => "With a friend, it waits until the game is over.",
        _ if view.is_hidden => "It waits until you resume.",
        _ if view.would_help_cost => "It counts as help, so a win would not be rated.",
        _ => "",
    }
}

/// `Move 1 of 2`, in a puzzle.
pub fn puzzle_step([found, all]: [usize; 2]) -> String {
    format!("Move {} of {all}", all.min(found + 1))
}

/// The count on the button Fix my mistakes.
pub fn mistakes_due(count: usize) -> String {
    if count == 0 { String::new() } else { format!("{count} due") }
}

/// Where two people share the device, it names the one who would lose.
pub fn resign_question(view: &PlayView) -> String {
    let mover = view
        .players
        .iter()
        .find(|player| matches!(player.state, PlayerState::ToMove | PlayerState::LookingBack));
    match mover.filter(|_| view.is_at_table) {
        Some(player) => format!("Give up this game as {}?", player.name),
        None => "Give up this game?".to_owned(),
    }
}

/// The chances that the graph shows at its cursor, and how long the move there took.
pub fn outlook(stage: &Stage<'_>, view: &ReviewView<'_>) -> String {
    let index = view.chosen_ply.checked_sub(1).filter(|_| !view.is_summary);
    match index.and_then(|index| time_spent(view, stage.game, index)) {
        Some(time) => format!("{} · Took {time}", chances(stage, view)),
        None => chances(stage, view),
    }
}

fn chances(stage: &Stage<'_>, view: &ReviewView<'_>) -> String {
    let is_drawn = stage.game.outcome().is_some_and(|outcome| outcome.winner.is_none());
    match (view.chance(view.chosen_ply), view.own_side) {
        _ if is_drawn && view.chosen_ply == stage.game.plies() => "A draw".to_owned(),
        (None, _) => "Not reviewed yet".to_owned(),
        (Some(chance), Some(_)) => format!("Your chances: {chance}%"),
        (Some(chance), None) => {
            format!("{}: {chance}% to win", side_title(stage.game.variant().family(), Side::A))
        }
    }
}

/// The graph's cursor, read out.
pub fn graph_value(stage: &Stage<'_>, view: &ReviewView<'_>) -> String {
    format!("{}, {}", place_in_game(stage.game, view.chosen_ply), outlook(stage, view))
}
