//! The small entries: settings, where the player left off, and lessons done.

use longhouse_rules::Family;
use serde::{Deserialize, Serialize};

use super::{
    GameId,
    vault::{Entry, Single, Version},
};
use crate::Choices;

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// What the Settings dialog holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    version: Version,
    /// Light or dark.
    pub theme: Theme,
    /// Whether moves make a sound.
    pub sound: bool,
    /// Whether files and ranks are lettered and numbered.
    pub coordinates: bool,
    /// Whether destinations and a chain's victims are shown.
    pub move_help: bool,
    /// Whether a RuinLink move takes a second touch.
    pub confirm_touch: bool,
    /// Whether the opponent's threats are pointed out.
    pub warnings: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            theme: Theme::System,
            sound: true,
            coordinates: true,
            move_help: true,
            confirm_touch: true,
            warnings: false,
        }
    }
}

impl Settings {
    pub(crate) fn with_coordinates_if(self, are_needed: bool) -> Self {
        Self { coordinates: self.coordinates || are_needed, ..self }
    }
}

impl Entry for Settings {}

impl Single for Settings {
    const KEY: &str = "longhouse.settings";
}

/// The games last open, and the last choices in the New game form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recent {
    version: Version,
    pub latest: Option<GameId>,
    /// Tafl's, then RuinLink's, as are the choices.
    games: [Option<GameId>; 2],
    choices: [Option<Choices>; 2],
}

impl Recent {
    pub fn game(&self, family: Family) -> Option<&GameId> {
        self.games[family as usize].as_ref()
    }

    pub fn remember_game(&mut self, family: Family, id: &GameId) {
        self.latest = Some(id.clone());
        self.games[family as usize] = Some(id.clone());
    }

    pub fn choices(&self, family: Family) -> Option<Choices> {
        self.choices[family as usize].filter(|choices| choices.suits(family))
    }

    pub fn remember_choices(&mut self, choices: Choices) {
        self.choices[choices.game.family() as usize] = Some(choices);
    }
}

impl Entry for Recent {}

impl Single for Recent {
    const KEY: &str = "longhouse.recent";
}

/// The ids of the lessons that have been played through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    version: Version,
    pub done: Vec<String>,
}

impl Progress {
    pub fn has_done(&self, lesson: &str) -> bool {
        self.done.iter().any(|done| done == lesson)
    }

    pub fn add(&mut self, lesson: &str) {
        if !self.has_done(lesson) {
            self.done.push(lesson.to_owned());
        }
    }
}

impl Entry for Progress {}

impl Single for Progress {
    const KEY: &str = "longhouse.lessons";
}
