//! What a pasted or picked text turns out to be. It is plain data, so a worker can do the reading.

use longhouse_rules::{
    Variant,
    record::{Forfeit, Record},
};
use serde::{Deserialize, Serialize};

use crate::{
    saved::{Ending, GameId, Origin, SavedGame},
    setup::Seats,
};

/// A text, read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    /// A link's fragment.
    Link(String),
    /// A game in its stored form, and what the player should know of its record.
    Game(String, Vec<String>),
    /// Why it is neither.
    Refused(String),
}

impl Reading {
    /// `assumed` is the game to read it as if it names none.
    pub fn of(text: &str, assumed: Option<Variant>) -> Self {
        Self::of_link(text).unwrap_or_else(|| match Record::parse(text, assumed) {
            Ok(record) => {
                let mut notices: Vec<_> = record.notices.iter().map(ToString::to_string).collect();
                if !record.variations.is_empty() {
                    notices.push("This record has variations, which Analysis shows.".to_owned());
                }
                Self::Game(saved(record).to_json(), notices)
            }
            Err(error) => Self::Refused(error.to_string()),
        })
    }

    /// An installed page has no address bar, so a friend's link is pasted too.
    pub fn of_link(text: &str) -> Option<Self> {
        let fragment = text.split_whitespace().find_map(|word| Some(&word[word.find("#game=")?..]));
        fragment.filter(|_| !text.contains('[')).map(|fragment| Self::Link(fragment.to_owned()))
    }
}

/// It gets its real id when it is opened.
fn saved(record: Record) -> SavedGame {
    let (id, details) = (GameId::from_bits(0), record.details);
    let mut saved = SavedGame::new(id, &record.game, Seats::TWO_PEOPLE, Origin::Import);
    if let Some(loser) = details.resigned.filter(|_| saved.ending.is_none()) {
        saved.ending = Some(Ending::off_the_board(loser));
        saved.forfeit = record.forfeit.filter(|&cause| cause != Forfeit::Resignation);
    }
    saved.players = Some(details.players).filter(|players| players.iter().any(Option::is_some));
    (saved.date, saved.comments) = (details.date, record.comments);
    saved.variations = record.variations;
    saved
}
