//! What the position editor says.

use longhouse_rules::{Piece, Position, Reason};

use super::{
    goal::goal_words,
    moves::Narrator,
    phrases::{sentence, the_side},
};
use crate::{
    interface::view::Status,
    study::draft::{Misreading, Obstacle},
};

pub const TITLE: &str = "Set up a position";

pub fn draft_is_back() -> Status {
    Status::new("Your last set-up is back.", "Undo shows the position that you came from.")
}

pub fn status(position: &Position, tool: Option<Piece>) -> Status {
    let lead = Narrator::impartial(position.variant().family()).whose_turn(position.side_to_move());
    let how = match tool {
        Some(Piece::King) => "Choose a square for the king.",
        Some(_) => "Choose a square to add or remove a piece.",
        None => "Choose a piece to take it off.",
    };
    Status::new(lead, format!("{how} Drag to move one."))
}

pub fn obstacle(position: &Position, obstacle: Obstacle) -> Status {
    let mover = the_side(position.variant().family(), position.side_to_move());
    let cause = match obstacle {
        Obstacle::NoKing => "There is no king.".to_owned(),
        Obstacle::SoldierOnThrone => "Only the king may stand on the throne.".to_owned(),
        Obstacle::SoldierInCorner(square) => {
            format!("Only the king may stand on {square}, a corner.")
        }
        Obstacle::Over(outcome) => {
            let why = match outcome.reason {
                Reason::Escape => {
                    format!("the king is {}", goal_words(position.variant()).location)
                }
                Reason::ExitFort => "the king has a fort".to_owned(),
                Reason::Encirclement => "the defenders are ringed in".to_owned(),
                Reason::BoardFull => "the board is full".to_owned(),
                _ => format!("there is no move for {mover}"),
            };
            format!("The game is already over: {why}.")
        }
    };
    Status::warning("This cannot be played yet.", cause)
}

pub fn misreading(cause: &Misreading) -> String {
    match cause {
        Misreading::TooLong => "That is over 10,000 characters. Paste the position alone.".into(),
        Misreading::NoPosition => {
            "No position was found: its ranks are separated by slashes.".into()
        }
        Misreading::Several => "That has more than one position. Paste only one.".into(),
        Misreading::Faulty(error) => sentence(error),
    }
}
