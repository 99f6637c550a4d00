//! A stored game and its players, as the list of games and the cards name them.

use longhouse_rules::Side;

use super::{
    friends::game_heading,
    moves::move_number,
    phrases::{counted, side_title, strength_title},
};
use crate::{
    game::setup::Seat,
    saved::{Origin, SavedGame},
};

pub(super) const CALLED_OFF: &str = "Called off";

impl SavedGame {
    /// Who played: `You as Defenders · Easy`, `Two players`, the names in its record, or an
    /// analysis's name.
    pub fn describe_players(&self) -> String {
        if let Some(title) = &self.title {
            return title.clone();
        }
        if let Some(friend) = self.friend {
            return format!(
                "You as {} · by link",
                side_title(self.variant().family(), !friend.side)
            );
        }
        match (self.seats().against_computer(), &self.players) {
            (Some((side, computer)), _) => {
                let strength = strength_title(computer.strength, self.variant());
                let opponent = match computer.strength.level() {
                    _ if computer.is_matched => format!("Auto ({strength})"),
                    Some(_) => strength,
                    None => format!("Strength {strength}"),
                };
                format!("You as {} · {opponent}", side_title(self.variant().family(), side))
            }
            (None, Some(_)) => Side::BOTH.map(|side| player_name(self, side)).join(" – "),
            (None, None) if self.is_analysis() => "Analysis".to_owned(),
            (None, None) if self.origin == Origin::Import => "Imported".to_owned(),
            (None, None) => "Two players".to_owned(),
        }
    }

    /// How far it has come: `12 moves`, or `Won with help`.
    pub fn describe_progress(&self) -> String {
        let moves = || counted(move_number(self.plies()), "move");
        match self.ending {
            _ if self.is_analysis() => {
                format!("{}, {}", moves(), counted(self.variations.len(), "variation"))
            }
            None => moves(),
            Some(_) if is_void(self) => CALLED_OFF.to_owned(),
            Some(ending) if ending.is_on_time() => {
                result(self, ending.winner(), false) + " on time"
            }
            Some(ending) => result(self, ending.winner(), self.helped),
        }
    }
}

fn result(saved: &SavedGame, winner: Option<Side>, is_helped: bool) -> String {
    match (winner, saved.seats().own_side()) {
        (None, _) => "Drawn".to_owned(),
        (Some(winner), None) => format!("{} won", player_name(saved, winner)),
        (winner, player) if winner != player => "Lost".to_owned(),
        _ if is_helped => "Won with help".to_owned(),
        _ => "Won".to_owned(),
    }
}

/// Whether it was given up too early to count, and so was not lost.
pub(super) fn is_void(saved: &SavedGame) -> bool {
    saved.score.is_none() && saved.origin == Origin::Here && saved.is_called_off()
}

/// Why Progress will not show a game as it stands, as a clause. Nobody expects an import there.
pub(super) fn how_it_counts(saved: &SavedGame) -> Option<String> {
    match (saved.score, saved.origin) {
        (Some(score), _) if saved.ending.map(|ending| ending.winner()) != Some(score.winner) => {
            let first = result(saved, score.winner, score.helped);
            Some(format!("Progress keeps its first result: {first}"))
        }
        _ if is_void(saved) => Some("you had not moved, so it does not count".to_owned()),
        (None, Origin::Copy) if saved.is_set_up() => {
            Some("from a set-up position, so its result is not counted".to_owned())
        }
        (None, Origin::Copy) => Some("a copy, which Progress does not count".to_owned()),
        (None, Origin::Link) if !saved.counts() => {
            Some("from a link, so its result is not counted".to_owned())
        }
        _ => None,
    }
}

/// The name and the detail on a side's card.
pub fn card(saved: &SavedGame, side: Side) -> (String, String) {
    let role = side_title(saved.variant().family(), side);
    match saved.seats()[side] {
        Seat::Computer(computer) => (
            "Computer".to_owned(),
            format!("{role} · {}", strength_title(computer.strength, saved.variant())),
        ),
        Seat::Friend => (saved.friends_title().to_owned(), format!("{role} · by link")),
        Seat::Person if !saved.seats().are_both_here() => ("You".to_owned(), role),
        Seat::Person if saved.players.is_some() || saved.round.is_some() => {
            (player_name(saved, side), role)
        }
        Seat::Person => (role, String::new()),
    }
}

/// What a search by name looks through.
pub fn searchable_names(game: &SavedGame) -> String {
    let names = Side::BOTH.map(|side| game.name_of(side).unwrap_or_default());
    format!("{} {} {} {}", names[0], names[1], game_heading(game), game.describe_players())
}

/// The players of a match need names, since their sides change.
fn given_name(saved: &SavedGame, side: Side) -> Option<&str> {
    let by_seat = if side == saved.near_side() { "Player 1" } else { "Player 2" };
    saved.name_of(side).or(saved.round.map(|_| by_seat))
}

pub(super) fn player_name(saved: &SavedGame, side: Side) -> String {
    given_name(saved, side)
        .map_or_else(|| side_title(saved.variant().family(), side), str::to_owned)
}

/// A player's name, unless the game is told to one of the two.
pub(super) fn name_for_onlooker(saved: &SavedGame, side: Side) -> Option<&str> {
    given_name(saved, side).filter(|_| saved.seats().are_both_here())
}
