//! A game's JSON. Only this file knows its fields: the rest of the app has [`SavedGame`].

use std::hash::Hasher;

use fnv::FnvHasher;
use longhouse_engine::Strength;
use longhouse_rules::{
    Mode, Outcome, Position, Reason, Side, Variant,
    record::{Forfeit, ForfeitCause},
    tree::Variation,
};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::{Value, value::RawValue};

use super::{
    ancestry::Ancestry,
    entry::{self, Entry, Migration, ONLY_ADDS_FIELDS, Stored, Unreadable, is_unknown},
    friend::Friend,
    game::{Origin, SavedGame, Score, Surrender},
    id::GameId,
    rewrites::Rewrites,
};
use crate::game::{
    clock::Millis,
    dial,
    ending::Ending,
    game_clocks::GameClocks,
    game_text,
    setup::{Computer, Seat, Seats},
    table::Round,
};

#[derive(Serialize, Deserialize)]
struct GameEntry {
    version: u32,
    id: GameId,
    /// Absent while it is the [root](Self::root) that the other fields give.
    #[serde(skip_serializing_if = "Option::is_none")]
    ancestry: Option<Ancestry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forked_from: Option<GameId>,
    #[serde(default, skip_serializing_if = "is_default")]
    deleted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    updated: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    lag: Millis,
    game: Variant,
    #[serde(default, skip_serializing_if = "is_default")]
    origin: Origin,
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<ComputerEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    friend: Option<Friend>,
    /// Absent for the usual start.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    /// Separated by spaces.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<EndingEntry>,
    /// Absent for a resignation.
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<ForfeitCause>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clocks: Option<GameClocks>,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    round: Option<Round>,
    #[serde(default, skip_serializing_if = "is_default")]
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    surrender: Option<Surrender>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<[Option<String>; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    comments: Vec<(usize, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<Variation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rewrites: Option<Ancestry>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct ComputerEntry {
    side: Side,
    level: Strength,
    /// Absent while it is the one that the level [first had](first_rating).
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    matched: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct EndingEntry {
    /// `None` for a draw.
    winner: Option<Side>,
    /// `None` off the board.
    reason: Option<Reason>,
    #[serde(default, skip_serializing_if = "is_default")]
    agreed: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Version 3 has `ancestry` in place of `revision`, and leaves out the usual `origin`. So an old
/// entry is shorter in it, which a full store relies on.
const TO_VERSION_3: Migration = |json| {
    let is_from_here = json["origin"] == "here";
    if let Some(fields) = json.as_object_mut() {
        fields.remove("revision");
        if is_from_here {
            fields.remove("origin");
        }
    }
};

impl GameEntry {
    /// The ancestry of a game that was stored without one.
    fn root(&self) -> Ancestry {
        let state = (self.updated, &self.moves, self.ending, &self.comments, &self.variations);
        let mut hasher = FnvHasher::default();
        hasher.write(serde_json::to_string(&state).expect("entries are plain data").as_bytes());
        Ancestry::root(hasher.finish() as u32)
    }
}

impl Entry for GameEntry {
    const MIGRATIONS: &[Migration] = &[ONLY_ADDS_FIELDS, TO_VERSION_3];

    fn is_sound(&self) -> bool {
        self.computer.is_none_or(|computer| computer.level.suits(self.game))
            && self.ancestry.iter().chain(&self.rewrites).all(Ancestry::is_sorted)
            && match self.moves {
                Some(_) => !self.deleted,
                None => self.deleted || self.ending.is_some() || self.score.is_some(),
            }
    }

    fn has_unknown_name(json: &Value) -> bool {
        is_unknown::<Variant>(json, "/game")
            || is_unknown::<Origin>(json, "/origin")
            || is_unknown::<Strength>(json, "/computer/level")
            || is_unknown::<Reason>(json, "/ending/reason")
            || is_unknown::<ForfeitCause>(json, "/forfeit")
            || is_unknown::<Surrender>(json, "/surrender")
    }
}

impl SavedGame {
    pub(crate) fn from_json(text: &str) -> Result<Self, Unreadable> {
        let Stored { value: entry, unknown } = Stored::<GameEntry>::from_json(text)?;
        let start = match &entry.position {
            Some(text) => Position::parse(entry.game, text).map_err(|_| Unreadable::Damaged)?,
            None => Position::start(entry.game),
        };
        let parse = |text: &str| game_text::split_moves(text).map(str::parse).collect();
        let moves: Result<_, _> = entry.moves.as_deref().map(parse).transpose();
        Ok(Self {
            ancestry: entry.ancestry.clone().unwrap_or_else(|| entry.root()),
            id: entry.id,
            forked_from: entry.forked_from,
            is_deleted: entry.deleted,
            lag: entry.lag,
            updated: entry.updated,
            origin: entry.origin,
            local_seats: entry.computer.map_or(Seats::TWO_PEOPLE, |it| it.seats(entry.game)),
            friend: entry.friend,
            start,
            moves: moves.map_err(|_| Unreadable::Damaged)?,
            ending: entry.ending.and_then(|ending| ending.with_cause(entry.forfeit)),
            clocks: entry.clocks,
            round: entry.round,
            helped: entry.helped,
            surrender: entry.surrender,
            score: entry.score,
            players: entry.players,
            title: entry.title,
            date: entry.date,
            comments: entry.comments,
            variations: entry.variations,
            rewrites: Rewrites(entry.rewrites.unwrap_or_default()),
            unknown,
        })
    }

    pub(crate) fn to_json(&self) -> String {
        let is_set_up = self.is_set_up();
        let cause = self.forfeit().map(|forfeit| forfeit.cause);
        let mut entry = GameEntry {
            version: GameEntry::VERSION,
            id: self.id.clone(),
            ancestry: None,
            forked_from: self.forked_from.clone(),
            deleted: self.is_deleted,
            lag: self.lag,
            updated: self.updated,
            game: self.variant(),
            origin: self.origin,
            computer: ComputerEntry::of(self.local_seats, self.variant()),
            friend: self.friend,
            position: is_set_up.then(|| self.start.to_string()),
            moves: self.has_moves().then(|| self.move_text()),
            ending: self.ending.map(EndingEntry::of),
            forfeit: cause.filter(|&cause| cause != ForfeitCause::Resignation),
            clocks: self.clocks.clone(),
            round: self.round,
            helped: self.helped,
            surrender: self.surrender,
            score: self.score,
            players: self.players.clone(),
            title: self.title.clone(),
            date: self.date.clone(),
            comments: self.comments.clone(),
            variations: self.variations.clone(),
            rewrites: Some(self.rewrites.0.clone()).filter(|it| !is_default(it)),
        };
        if self.ancestry.changes() > 0 || self.ancestry != entry.root() {
            entry.ancestry = Some(self.ancestry.clone());
        }
        entry::to_json(&entry, &self.unknown)
    }
}

impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Box::<RawValue>::deserialize(deserializer)?;
        Self::from_json(json.get()).map_err(|_| D::Error::custom("not a readable game"))
    }
}

impl ComputerEntry {
    fn of(seats: Seats, variant: Variant) -> Option<Self> {
        let (own, Computer { strength, rating, is_matched }) = seats.against_computer()?;
        let rating = Some(rating).filter(|&it| Some(it) != first_rating(strength, variant));
        Some(Self { side: !own, level: strength, rating, matched: is_matched })
    }

    fn seats(self, variant: Variant) -> Seats {
        let rating = self.rating.or(first_rating(self.level, variant));
        let rating = rating.unwrap_or_else(|| self.level.rating(variant));
        let computer = Computer { strength: self.level, rating, is_matched: self.matched };
        Seats::facing(!self.side, Seat::Computer(computer))
    }
}

/// A strength's rating in the games of versions 1 and 2. Only the top levels' have changed since.
/// `None` for those of the later games, which are always stored.
fn first_rating(strength: Strength, variant: Variant) -> Option<u16> {
    match (variant, variant.mode()) {
        _ if strength != dial::top(variant) => Some(strength.rating(variant)),
        (Variant::Copenhagen, _) => Some(3_250),
        (Variant::Brandubh, _) => Some(2_000),
        (_, Some(Mode::Destroy)) => Some(4_200),
        (_, Some(Mode::Flip)) => Some(3_550),
        _ => None,
    }
}

impl EndingEntry {
    fn of(ending: Ending) -> Self {
        let reason =
            if let Ending::Outcome(outcome) = ending { Some(outcome.reason) } else { None };
        Self { winner: ending.winner(), reason, agreed: ending == Ending::Agreement }
    }

    /// A draw with no reason, and not agreed, was only ever written beside a score, which says the same.
    fn with_cause(self, cause: Option<ForfeitCause>) -> Option<Ending> {
        let (winner, cause) = (self.winner, cause.unwrap_or(ForfeitCause::Resignation));
        match self.reason {
            Some(reason) => Some(Ending::Outcome(Outcome { winner, reason })),
            None if self.agreed && winner.is_none() => Some(Ending::Agreement),
            None => winner.map(|winner| Ending::Forfeit(Forfeit { loser: !winner, cause })),
        }
    }
}
