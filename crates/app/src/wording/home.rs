//! What Home says.

use longhouse_engine::prover::Goal;
use longhouse_rules::{Family, Game, Side, Variant};

use super::{
    clocks::control,
    games::player_name,
    moves::move_number,
    phrases::{counted, family_title, grouped, number, role, short_title, strength_title},
    puzzles::span,
};
use crate::{
    game::setup::{Difficulty, Seat, Setup},
    learn::puzzles::{Puzzle, Standing},
    saved::{Awaiting, SavedGame},
};

pub const PLAY: &str = "Play";
pub const CONTINUE: &str = "Continue";
const TWO_PLAYERS: &str = "Two players";

/// `Classic 11×11`.
pub fn kind(variant: Variant) -> String {
    use Variant::*;
    let character = match variant {
        Copenhagen => "Classic",
        Brandubh => "Quick",
        Brandubh2 => "Weak king",
        Tablut => "Sámi",
        Tawlbwrdd => "Welsh",
        Fetlar => "Shetland",
        SeaBattle => "Naval",
        Destroy8 | Destroy10 | Destroy12 | Flip8 | Flip10 | Flip12 => return "RuinLink".to_owned(),
    };
    format!("{character} {0}×{0}", variant.size())
}

/// Of a game to continue. RuinLink's mode and size go in its details.
pub fn title(variant: Variant) -> String {
    super::play::heading(variant).title
}

pub fn whose_turn(saved: &SavedGame, game: &Game, is_between_games: bool) -> String {
    let mover = game.side_to_move();
    match saved.seats()[mover] {
        _ if saved.awaiting() == Some(Awaiting::Sending) => "Not sent yet".to_owned(),
        _ if saved.is_on_the_clock() => "Paused".to_owned(),
        _ if is_between_games => "Game 2 to play".to_owned(),
        _ if saved.seats().are_both_here() => format!("{} to move", player_name(saved, mover)),
        Seat::Person => "Your move".to_owned(),
        Seat::Computer(_) | Seat::Friend => "Their move".to_owned(),
    }
}

pub fn game_details(saved: &SavedGame, game: &Game, is_between_games: bool) -> String {
    let (variant, seats) = (game.variant(), saved.seats());
    let players = match (seats.own_side(), seats.against_computer()) {
        (_, Some((side, computer))) => against_computer(variant, side, computer.difficulty()),
        (Some(side), None) => {
            format!("{}\n{}, by link", role(variant, side), saved.friends_title())
        }
        (None, None) => saved.describe_players(),
    };
    let plies = game.plies() + usize::from(saved.ending().is_none());
    match (variant.family(), move_number(plies)) {
        (Family::Tafl, _) if is_between_games => players,
        (Family::RuinLink, _) if is_between_games => format!("{players}\n{}", variant.title()),
        (Family::Tafl, number) => format!("{players}\nMove {number}"),
        (Family::RuinLink, number) => format!("{players}\n{}, move {number}", variant.title()),
    }
}

pub fn setup_details(Setup { game, two_players, side, difficulty, clock, .. }: Setup) -> String {
    let players =
        if two_players { TWO_PLAYERS.to_owned() } else { against_computer(game, side, difficulty) };
    players + &clock.map_or(String::new(), |clock| format!("\nClock {}", control(clock)))
}

fn against_computer(variant: Variant, side: Side, difficulty: Difficulty) -> String {
    let level = match difficulty {
        Difficulty::Auto => "Auto".to_owned(),
        Difficulty::Fixed(strength) => strength_title(strength, variant),
    };
    format!("{}\nComputer, {level}", role(variant, side))
}

/// Each family has one a day.
pub fn daily_puzzle(puzzle: &Puzzle, is_solved: bool, is_any_solved: bool) -> String {
    let task = match puzzle.goal {
        _ if is_solved => return "Solved. Another tomorrow".to_owned(),
        _ if is_any_solved => {
            return format!("1 of 2 solved. Now {}’s", family_title(puzzle.game.family()));
        }
        Goal::Win => format!("win in {}", number(puzzle.moves.into())),
        Goal::Hold => "find the defence".to_owned(),
        Goal::Gain => "win pieces".to_owned(),
    };
    format!("{} · {task}", short_title(puzzle.game))
}

/// Progress counts no puzzles among its mistakes, so they are named apart.
pub fn mistakes(standing: &Standing) -> String {
    let (from_games, missed) = standing.due_by_source();
    let (mistakes, puzzles) = (counted(from_games, "mistake"), counted(missed, "puzzle"));
    match (from_games, missed, standing.next_due_in()) {
        (0, 0, None) if standing.has_erred() => "All fixed".to_owned(),
        (0, 0, None) => "None to fix yet".to_owned(),
        (0, 0, Some(seconds)) => format!("The next is due in {}", span(seconds)),
        (_, 0, _) => format!("{mistakes} to fix"),
        (0, ..) => format!("{puzzles} to fix"),
        _ => format!("{mistakes} and {puzzles} to fix"),
    }
}

pub fn lessons(done: usize) -> String {
    if done == 0 { "Start here".to_owned() } else { counted(done, "lesson") + " done" }
}

pub fn puzzles(standing: &Standing) -> String {
    match standing.tally(None) {
        (_, 0) => "At your level".to_owned(),
        _ => format!("Rated {}", grouped(standing.rating)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_game_describes_each_tafl_game_as_home_does() {
        let html = include_str!("../../../../web/parts/new-game.html");
        for variant in Variant::ALL.into_iter().filter(|variant| variant.ruleset().is_some()) {
            let card = format!("<b>{}</b> <small>{}</small>", variant.name(), kind(variant));
            assert!(html.contains(&card), "{card}");
        }
    }
}
