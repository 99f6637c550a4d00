//! What the clocks show, and what is said of them.

use longhouse_rules::{Game, Side};

use super::games::player_name;
use crate::{
    game::{game_clocks::LOW, time_control::TimeControl},
    interface::view::{ReviewView, Status},
    saved::SavedGame,
};

pub const NOT_STARTED: &str = "The clocks start once each side has moved.";

/// `4:12`, or near the end `0:09.4`.
pub fn time(millis: u32) -> String {
    let whole = format!("{}:{:02}", millis / 60_000, millis / 1_000 % 60);
    if millis < LOW { format!("{whole}.{}", millis / 100 % 10) } else { whole }
}

/// `5+3`, or with a handicap `5+3 vs 10+0`.
pub fn control(control: TimeControl) -> String {
    control.joined_by(" vs ")
}

pub fn increment(millis: u32) -> String {
    if millis == 0 { String::new() } else { format!("+{} s a move", millis / 1_000) }
}

/// `2.4 s`, `12 s` or `1:05`, for the move at this index if it was timed.
pub fn time_spent(view: &ReviewView<'_>, game: &Game, index: usize) -> Option<String> {
    Some(match view.clocks?.spent_on(game, index)? {
        millis @ ..LOW => format!("{}.{} s", millis / 1_000, millis / 100 % 10),
        millis @ LOW..60_000 => format!("{} s", millis / 1_000),
        millis => time(millis),
    })
}

pub fn paused() -> Status {
    Status::new("Paused.", "The clocks stand still until you resume.")
}

pub fn low(saved: &SavedGame, side: Side) -> Status {
    let lead = match saved.seats().own_side() {
        Some(_) => "You have under ten seconds left.".to_owned(),
        None => format!("{}: under ten seconds left.", player_name(saved, side)),
    };
    Status::warning(lead, "")
}
