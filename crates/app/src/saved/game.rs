//! A game as it is stored: its set-up, its moves, and how it ended.

use std::fmt;

use longhouse_rules::{Game, Outcome, Reason, Side, Variant};
use serde::{Deserialize, Serialize};

use super::vault::{Entry, Version};
use crate::{
    Millis, Opponent, level_title, link,
    narration::{Narrator, counted},
    side_title,
};

/// The name of a stored game: up to 64 letters, digits, hyphens and underscores.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    const LONGEST: usize = 64;

    /// The id with this text, if it is one.
    pub fn parse(text: &str) -> Option<Self> {
        let is_plain =
            text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        (is_plain && (1..=Self::LONGEST).contains(&text.len())).then(|| Self(text.to_owned()))
    }

    pub(crate) fn from_bits(bits: u64) -> Self {
        Self(format!("{bits:016x}"))
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a game id")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// How a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// `None` when the loser resigned.
    pub reason: Option<Reason>,
}

impl Ending {
    pub(crate) fn resignation(loser: Side) -> Self {
        Self { winner: Some(!loser), reason: None }
    }

    pub(crate) fn resigner(self) -> Option<Side> {
        self.winner.filter(|_| self.reason.is_none()).map(|winner| !winner)
    }
}

impl From<Outcome> for Ending {
    fn from(Outcome { winner, reason }: Outcome) -> Self {
        Self { winner, reason: Some(reason) }
    }
}

/// Where a game came from, which decides whether it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// Played here from the usual start.
    Here,
    /// Some of it came in a link.
    Link,
    Import,
    /// Branched off another game, or left over when the records were reset.
    Copy,
}

/// What the records know of a game. Written when it first ends, and never changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub at: Millis,
    pub winner: Option<Side>,
    pub helped: bool,
    /// The rest is from the player's side, or from the first side's with two players.
    pub moves: u32,
    pub margin: i32,
    pub most_taken: u32,
}

/// One game in the store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub(super) version: Version,
    pub(crate) id: GameId,
    /// Grows with every save, so that tabs can tell a later state from a rival one.
    pub(crate) revision: u32,
    pub(crate) updated: Millis,
    pub(crate) game: Variant,
    pub(crate) origin: Origin,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) computer: Option<Opponent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) position: Option<String>,
    /// Separated by spaces; `None` once dropped to make room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ending: Option<Ending>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) score: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) players: Option<[Option<String>; 2]>,
    /// Each after so many plies.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) comments: Vec<(usize, String)>,
}

impl Entry for SavedGame {
    fn is_sound(&self) -> bool {
        self.computer.is_none_or(|computer| computer.level.family() == self.game.family())
            && (self.moves.is_some() || self.ending.is_some())
    }
}

impl SavedGame {
    pub(crate) fn new(id: GameId, game: &Game, computer: Option<Opponent>, origin: Origin) -> Self {
        Self {
            version: Version,
            id,
            revision: 0,
            updated: 0,
            game: game.variant(),
            origin,
            computer,
            position: link::composed_start(game),
            moves: Some(link::written(game.moves(), ' ')),
            ending: game.outcome().map(Ending::from),
            helped: false,
            score: None,
            players: None,
            comments: Vec::new(),
        }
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
            link::replay(self.game, self.position.as_deref(), self.moves.as_deref()?).ok()?;
        let on_board = self.ending.filter(|ending| ending.resigner().is_none());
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

    /// Who played: `You as Defenders · Easy`, `2 Players`, or the names in its record.
    pub fn describe_players(&self) -> String {
        let family = self.game.family();
        match (self.computer, &self.players) {
            (Some(Opponent { side, level }), _) => {
                format!("You as {} · {}", side_title(family, !side), level_title(level))
            }
            (None, Some(_)) => Side::BOTH.map(|side| self.player_name(side)).join(" – "),
            (None, None) if self.origin == Origin::Import => "Imported".to_owned(),
            (None, None) => "2 Players".to_owned(),
        }
    }

    /// How far it has come: `12 moves`, or `Won with help`.
    pub fn describe_progress(&self) -> String {
        let Some(Ending { winner, .. }) = self.ending else {
            return counted(self.move_words().count(), "move", "moves");
        };
        match (winner, self.player()) {
            (None, _) => "Drawn".to_owned(),
            (Some(winner), None) => format!("{} won", side_title(self.game.family(), winner)),
            (winner, player) if winner != player => "Lost".to_owned(),
            _ if self.helped => "Won with help".to_owned(),
            _ => "Won".to_owned(),
        }
    }

    pub(crate) fn player_name(&self, side: Side) -> String {
        let recorded = self.players.as_ref().and_then(|players| players[side.index()].clone());
        recorded.unwrap_or_else(|| side_title(self.game.family(), side))
    }

    /// The person's side, against the computer.
    pub(crate) fn player(&self) -> Option<Side> {
        self.computer.map(|computer| !computer.side)
    }

    pub(crate) fn narrator(&self) -> Narrator {
        Narrator { family: self.game.family(), listener: self.player() }
    }

    /// Whether it holds nothing but a set-up, and so is not worth listing or keeping.
    pub(crate) fn is_blank(&self) -> bool {
        self.move_words().next().is_none()
            && self.position.is_none()
            && self.ending.is_none()
            && self.score.is_none()
    }

    /// Whether its result belongs in the records.
    pub(crate) fn counts(&self) -> bool {
        self.origin == Origin::Here || (self.origin == Origin::Link && self.computer.is_none())
    }

    /// Leaves nothing of it but its result.
    pub(crate) fn close_as_scored(&mut self, score: Score) {
        if self.ending.is_none_or(|ending| ending.winner != score.winner) {
            self.ending = Some(Ending { winner: score.winner, reason: None });
        }
        (self.moves, self.helped) = (None, score.helped);
        self.revision = self.revision.saturating_add(1);
    }

    /// Takes its result out of the records for good.
    pub(crate) fn strike_score(&mut self) {
        if self.score.take().is_some() {
            self.origin = Origin::Copy;
        }
    }

    pub(crate) fn bytes_of_moves(&self) -> usize {
        self.moves.as_ref().map_or(0, String::len)
    }

    pub(crate) fn move_words(&self) -> impl Iterator<Item = &str> {
        link::move_words(self.moves.as_deref().unwrap_or_default())
    }
}
