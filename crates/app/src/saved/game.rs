//! A game as it is stored: its set-up, its moves, and how it ended.

use longhouse_engine::Strength;
use longhouse_rules::{
    Game, Outcome, Position, Reason, Side, Variant, record::Forfeit, tree::Variation,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    entry::{self, Entry, Migration, ONLY_ADDS_FIELDS, Stored, Unreadable, is_unknown},
    friend::Friend,
    id::GameId,
    unknown::UnknownFields,
};
use crate::game::{
    clock::Millis,
    game_text,
    setup::{Seat, Seats},
};

/// How a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// `None` when the loser resigned, or lost off the board in some other way.
    pub reason: Option<Reason>,
}

impl Ending {
    pub(crate) fn off_the_board(loser: Side) -> Self {
        Self { winner: Some(!loser), reason: None }
    }

    pub(crate) fn loser_off_the_board(self) -> Option<Side> {
        self.winner.filter(|_| self.reason.is_none()).map(|winner| !winner)
    }
}

impl From<Outcome> for Ending {
    fn from(Outcome { winner, reason }: Outcome) -> Self {
        Self { winner, reason: Some(reason) }
    }
}

/// Where a game came from, which decides whether it counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// Played here from the usual start.
    #[default]
    Here,
    /// Some of it came in a link.
    Link,
    Import,
    /// Branched off another game, or left over when the records were reset.
    Copy,
    /// No game, but a tree of moves that was made on the analysis board.
    Analysis,
}

/// What the records know of a game. Written when it first ends, and never changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Score {
    pub at: Millis,
    pub winner: Option<Side>,
    pub helped: bool,
    /// The rest is from the player's side, or from the first side's with two players.
    pub moves: u32,
    pub margin: i32,
    pub most_taken: u32,
}

impl Score {
    /// Help spares the player no loss, and earns no rating.
    pub fn is_rated(&self, side: Side) -> bool {
        !self.helped || self.winner == Some(!side)
    }
}

/// What has become of the computer's one offer to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Surrender {
    Offered,
    Answered,
}

/// One game in the store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub(super) version: u32,
    pub(crate) id: GameId,
    /// Grows with every save, so that tabs can tell a later state from a rival one.
    #[serde(default)]
    pub(crate) revision: u32,
    #[serde(default)]
    pub(crate) updated: Millis,
    pub(crate) game: Variant,
    #[serde(default)]
    pub(crate) origin: Origin,
    #[serde(default, skip_serializing_if = "Seats::are_both_here")]
    pub(super) computer: Seats,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) friend: Option<Friend>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) position: Option<String>,
    /// Separated by spaces; `None` once dropped to make room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ending: Option<Ending>,
    /// How it was lost off the board, if not by resigning.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) forfeit: Option<Forfeit>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) surrender: Option<Surrender>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) score: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) players: Option<[Option<String>; 2]>,
    /// As its record gave it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) date: Option<String>,
    /// Each after so many plies.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) comments: Vec<(usize, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) variations: Vec<Variation>,
    #[serde(skip)]
    pub(super) unknown: UnknownFields,
}

impl Entry for SavedGame {
    /// Version 2 has `forfeit`, `date`, `surrender`, `variations`, `friend`, analyses, Match me and strengths
    /// between the levels.
    const MIGRATIONS: &[Migration] = &[ONLY_ADDS_FIELDS];

    fn is_sound(&self) -> bool {
        self.seats()
            .against_computer()
            .is_none_or(|(_, computer)| computer.strength.suits(self.game))
            && (self.moves.is_some() || self.ending.is_some())
    }

    fn has_unknown_name(json: &Value) -> bool {
        is_unknown::<Variant>(json, "/game")
            || is_unknown::<Origin>(json, "/origin")
            || is_unknown::<Strength>(json, "/computer/level")
            || is_unknown::<Reason>(json, "/ending/reason")
            || is_unknown::<Forfeit>(json, "/forfeit")
            || is_unknown::<Surrender>(json, "/surrender")
    }
}

impl SavedGame {
    pub(crate) fn new(id: GameId, game: &Game, seats: Seats, origin: Origin) -> Self {
        Self {
            version: 1,
            id,
            revision: 0,
            updated: 0,
            game: game.variant(),
            origin,
            computer: seats,
            friend: None,
            position: game_text::custom_start(game),
            moves: Some(game_text::join_moves(game.moves(), " ")),
            ending: game.outcome().map(Ending::from),
            forfeit: None,
            helped: false,
            surrender: None,
            score: None,
            players: None,
            date: None,
            comments: Vec::new(),
            variations: Vec::new(),
            unknown: UnknownFields::default(),
        }
    }

    pub(crate) fn from_json(text: &str) -> Result<Self, Unreadable> {
        Stored::from_json(text).map(|Stored { value, unknown }| Self { unknown, ..value })
    }

    pub(crate) fn to_json(&self) -> String {
        entry::to_json(self, &self.unknown)
    }

    /// Marks it as changed, under the lowest version that holds all of it: an older release then
    /// shares the games that it understands, and leaves the others alone.
    pub(crate) fn stamp(&mut self, now: Millis) {
        (self.revision, self.updated) = (self.revision.saturating_add(1), now);
        let computer = self.seats().against_computer();
        let is_off_the_levels = computer.is_some_and(|(_, it)| !it.difficulty().is_level());
        if is_off_the_levels
            || self.forfeit.is_some()
            || self.date.is_some()
            || self.surrender.is_some()
            || self.friend.is_some()
            || self.is_analysis()
            || !self.variations.is_empty()
        {
            self.version = self.version.max(2);
        }
    }

    pub(crate) fn seats(&self) -> Seats {
        self.friend.map_or(self.computer, |friend| Seats::facing(!friend.side, Seat::Friend))
    }

    /// Its name in the store and in links.
    pub fn id(&self) -> &GameId {
        &self.id
    }

    /// Which of the eight games it is.
    pub fn variant(&self) -> Variant {
        self.game
    }

    /// When it last changed.
    pub fn updated(&self) -> Millis {
        self.updated
    }

    /// How it is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The game itself; `None` if its moves were dropped, or do not lead to its ending.
    pub fn replay(&self) -> Option<Game> {
        let game =
            game_text::replay(self.game, self.position.as_deref(), self.moves.as_deref()?).ok()?;
        let on_board = self.ending.filter(|ending| ending.loser_off_the_board().is_none());
        (game.outcome().map(Ending::from) == on_board).then_some(game)
    }

    /// Whether its moves are still stored.
    pub fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    /// Whether it is unfinished, or no part of the records, which only a reset erases.
    pub fn can_be_deleted(&self) -> bool {
        self.ending.is_none() || self.score.is_none()
    }

    /// Whether the moves that it has are legal, and lead to its ending.
    pub(super) fn is_whole(&self) -> bool {
        match self.variations[..] {
            [] => !self.has_moves() || self.replay().is_some(),
            _ => self.tree().is_some(),
        }
    }

    /// Whether it holds nothing but a set-up and the computer's opening move, and so is not worth
    /// listing or keeping.
    pub(crate) fn is_blank(&self) -> bool {
        let is_computers = self.origin != Origin::Link
            && self.computer.own_side() == Some(!self.game.first_mover());
        self.position.is_none()
            && self.ending.is_none()
            && self.score.is_none()
            && self.comments.is_empty()
            && self.friend.is_none_or(|friend| friend.shared.is_none())
            && self.move_words().nth(usize::from(is_computers)).is_none()
    }

    /// Whether it gets a score. Games by link need none: they are tallied by their endings.
    pub(crate) fn counts(&self) -> bool {
        let is_shared = self.origin == Origin::Link && self.seats().are_both_here();
        self.friend.is_none() && (self.origin == Origin::Here || is_shared)
    }

    pub(crate) fn first_mover(&self) -> Side {
        let start = self.position.as_ref().and_then(|text| Position::parse(self.game, text).ok());
        start.map_or(self.game.first_mover(), |start| start.side_to_move())
    }

    pub(crate) fn move_words(&self) -> impl Iterator<Item = &str> {
        game_text::split_moves(self.moves.as_deref().unwrap_or_default())
    }

    /// Whether it has moves that may go when space is short.
    pub(super) fn can_do_without_moves(&self) -> bool {
        self.ending.is_some()
            && self.has_moves()
            && !self.is_analysis()
            && self.awaiting().is_none()
    }

    pub(super) fn without_moves(&self) -> Self {
        Self { moves: None, comments: Vec::new(), variations: Vec::new(), ..self.clone() }
    }

    /// Nothing of it but the result that has counted.
    pub(crate) fn reduced_to(&self, score: Score) -> Self {
        let ending = self.ending.filter(|ending| ending.winner == score.winner);
        let ending = ending.or(Some(Ending { winner: score.winner, reason: None }));
        Self { ending, helped: score.helped, ..self.without_moves() }
    }

    /// Takes its result out of the records for good.
    pub(crate) fn strike_score(&mut self) {
        if self.score.take().is_some() {
            self.origin = Origin::Copy;
        }
    }
}

/// The oldest first, and in the same order in every tab.
pub(crate) fn sort_by_time(games: &mut [&SavedGame], time: fn(&SavedGame) -> Millis) {
    games.sort_unstable_by_key(|&game| (time(game), &game.id));
}
