//! What a pasted or picked text turns out to be. It is plain data, so a worker can do the reading.

use longhouse_rules::{
    Variant,
    record::{ParseError, Record},
};
use serde::{Deserialize, Serialize};

use crate::{
    game::{ending::Ending, game_clocks::GameClocks, setup::Seats},
    saved::{self, Backup, GameId, Origin, SavedGame},
};

/// A link of ours has one of these fields.
const OUR_FIELDS: [&str; 4] = ["game", "g", "puzzle", "lesson"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    /// A link's fragment.
    Link(String),
    /// A game in its stored form, and what the player should know of its record.
    Game(String, Vec<String>),
    /// A backup's text, which belongs in Restore.
    Backup(String),
    /// Why a record failed as the game chosen, and the one other game that it fits.
    OtherGame(String, Variant),
    /// Why it is none of these.
    Refused(String),
}

impl Reading {
    /// `assumed` is the game to read it as if it names none.
    pub fn of(text: &str, assumed: Option<Variant>) -> Self {
        Self::unless_record(text).unwrap_or_else(|| match Record::parse(text, assumed) {
            Ok(record) if record.game.plies() > 0 => Self::game(record),
            read => links_in(text).unwrap_or_else(|| read.map_or_else(Self::refusal, Self::game)),
        })
    }

    fn game(record: Record) -> Self {
        let mut notices: Vec<_> = record.notices.iter().map(ToString::to_string).collect();
        if !record.variations.is_empty() {
            notices.push("This record has variations, which Analysis shows.".to_owned());
        }
        Self::Game(saved(record).to_json(), notices)
    }

    fn refusal(error: ParseError) -> Self {
        match error.fits[..] {
            [game] => Self::OtherGame(error.to_string(), game),
            _ => Self::Refused(error.to_string()),
        }
    }

    /// A backup or a link, which the page can tell without the reader of records.
    pub fn unless_record(text: &str) -> Option<Self> {
        let backup = Backup::is_meant_by(text).then(|| Self::Backup(text.to_owned()));
        backup.or_else(|| Self::of_link(text))
    }

    /// An installed page has no address bar, so a friend's link is pasted too, with whatever the
    /// chat had around it. One in brackets or braces may be only a record's tag or comment.
    pub fn of_link(text: &str) -> Option<Self> {
        let mut depth = 0_usize;
        let outside = text.chars().map(|c| {
            depth = match c {
                '[' | '{' => depth + 1,
                ']' | '}' => depth.saturating_sub(1),
                _ => depth,
            };
            if depth == 0 { c } else { ' ' }
        });
        links_in(&outside.collect::<String>())
    }
}

fn links_in(text: &str) -> Option<Reading> {
    let ends_link = |c: char| c.is_whitespace() || "()[]{}<>\"".contains(c);
    let fragments = text.split('#').skip(1).filter_map(|rest| rest.split(ends_link).next());
    let is_ours = |fragment: &&str| {
        fragment.split('&').any(|field| {
            let name = field.split_once('=').map_or("", |(name, _)| name);
            OUR_FIELDS.iter().any(|known| known.eq_ignore_ascii_case(name))
        })
    };
    let is_punctuation = |c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c);
    let mut links = fragments.filter(is_ours).map(|link| link.trim_end_matches(is_punctuation));
    let first = links.next()?;
    Some(if links.all(|other| other == first) {
        Reading::Link(format!("#{first}"))
    } else {
        Reading::Refused("That has more than one link. Paste only the one to open.".to_owned())
    })
}

/// It gets its real id when it is opened.
fn saved(record: Record) -> SavedGame {
    let (id, details) = (GameId::from_bits(0), record.details);
    let mut saved = SavedGame::new(id, &record.game, Seats::TWO_PEOPLE, Origin::Import);
    saved.ending = Ending::told(&record.game, record.forfeit, record.is_agreed_draw);
    saved.clocks = record.clocks.map(|clocks| GameClocks::from_record(clocks, &record.game));
    saved.players = saved::players(details.players);
    (saved.date, saved.comments) = (details.date, record.comments);
    saved.variations = record.variations;
    saved
}
