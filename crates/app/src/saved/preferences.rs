//! The small entries: settings, where the player left off, and lessons done.

use longhouse_rules::{Family, Position, Variant};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    entry::{Entry, Migration, ONLY_ADDS_FIELDS, is_unknown},
    id::GameId,
    slot::Singleton,
};
use crate::game::{
    clock::Millis,
    setup::{Difficulty, Setup},
};

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// What the Settings dialog holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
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
            version: Self::VERSION,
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
    /// Stored on a first visit. The defaults are those of a player who came before and changed none.
    pub(crate) fn for_newcomer() -> Self {
        Self { warnings: true, ..Self::default() }
    }
}

impl Entry for Settings {
    fn has_unknown_name(json: &Value) -> bool {
        is_unknown::<Theme>(json, "/theme")
    }
}

impl Singleton for Settings {
    const KEY: &str = "longhouse.settings";
}

/// The games last open, and the last choices in the New game form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Recent {
    version: u32,
    pub latest: Option<GameId>,
    /// Tafl's, then RuinLink's, as are the choices.
    games: [Option<GameId>; 2],
    choices: [Option<Setup>; 2],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub by_link: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub random_side: bool,
    /// The last two at the table, by side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<[Option<String>; 2]>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub face_to_face: bool,
    /// The position last in the editor.
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<(Variant, String)>,
    /// The last one of the other family.
    #[serde(skip_serializing_if = "Option::is_none")]
    other_draft: Option<(Variant, String)>,
    /// When the player was last told that the browser may erase the store.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warned: Option<Millis>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub warning_due: bool,
}

impl Default for Recent {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            latest: None,
            games: [None, None],
            choices: [None; 2],
            by_link: false,
            random_side: false,
            players: None,
            face_to_face: false,
            draft: None,
            other_draft: None,
            warned: None,
            warning_due: false,
        }
    }
}

impl Recent {
    pub fn game(&self, family: Family) -> Option<&GameId> {
        self.games[family as usize].as_ref()
    }

    pub fn remember_game(&mut self, family: Family, id: &GameId) {
        self.latest = Some(id.clone());
        self.games[family as usize] = Some(id.clone());
    }

    pub fn draft(&self, family: Family) -> Option<Position> {
        let mut drafts = [&self.draft, &self.other_draft].into_iter().flatten();
        let (variant, text) = drafts.find(|(variant, _)| variant.family() == family)?;
        Position::parse(*variant, text).ok()
    }

    pub fn has_draft(&self) -> bool {
        self.draft.is_some() || self.other_draft.is_some()
    }

    pub fn set_draft(&mut self, position: &Position) {
        self.forget_draft(position.variant().family());
        self.other_draft = self.draft.take().or(self.other_draft.take());
        self.draft = Some((position.variant(), position.to_string()));
    }

    pub fn forget_draft(&mut self, family: Family) {
        for draft in [&mut self.draft, &mut self.other_draft] {
            draft.take_if(|(variant, _)| variant.family() == family);
        }
    }

    pub fn setup(&self, family: Family) -> Option<Setup> {
        self.choices[family as usize].filter(|setup| setup.suits(family))
    }

    pub fn remember_setup(&mut self, setup: Setup) {
        self.choices[setup.game.family() as usize] = Some(setup);
    }
}

impl Entry for Recent {
    /// Version 2 has Auto and strengths between the levels.
    const MIGRATIONS: &[Migration] = &[ONLY_ADDS_FIELDS];

    fn has_unknown_name(json: &Value) -> bool {
        json["choices"].as_array().into_iter().flatten().any(|choices| {
            is_unknown::<Variant>(choices, "/game") || is_unknown::<Difficulty>(choices, "/level")
        })
    }
}

impl Singleton for Recent {
    const KEY: &str = "longhouse.recent";
}

/// The ids of the lessons that have been played through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LessonsDone {
    version: u32,
    pub done: Vec<String>,
}

impl Default for LessonsDone {
    fn default() -> Self {
        Self { version: Self::VERSION, done: Vec::new() }
    }
}

impl LessonsDone {
    pub fn has_done(&self, lesson: &str) -> bool {
        self.done.iter().any(|done| done == lesson)
    }

    pub fn add(&mut self, lesson: &str) {
        if !self.has_done(lesson) {
            self.done.push(lesson.to_owned());
        }
    }
}

impl Entry for LessonsDone {}

impl Singleton for LessonsDone {
    const KEY: &str = "longhouse.lessons";

    fn absorb(&mut self, theirs: &Self) {
        theirs.done.iter().for_each(|lesson| self.add(lesson));
    }
}
