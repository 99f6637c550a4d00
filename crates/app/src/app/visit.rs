//! Going to a puzzle or a lesson, by way of fetching its file if that is not here yet.

use super::App;
use crate::{
    learn::{lessons, puzzles},
    scene::{LessonScene, PuzzleScene},
    share::link::Place,
    wording,
};

impl App {
    /// The file that the platform should fetch now, and hand back in [`Event::Fetched`](crate::Event::Fetched).
    pub fn wanted_file(&self) -> Option<&'static str> {
        self.awaited.as_ref().map(Place::file)
    }

    /// The fragment of a link that would bring back the puzzle or the lesson on the board.
    pub fn bookmark(&self) -> Option<String> {
        self.awaited.clone().or_else(|| self.scenes.place()).map(|place| place.to_string())
    }

    /// Today's puzzle goes by the player's date.
    pub fn set_time_zone(&mut self, minutes_east: i32) {
        self.profile.minutes_east = minutes_east;
    }

    pub(super) fn visit(&mut self, place: Place) {
        if !place.is_installed() {
            self.clear_the_way();
            self.awaited = Some(place);
            return self.say(wording::puzzles::loading());
        }
        let entered = match &place {
            Place::Lesson { id, step } => {
                LessonScene::named(id, *step).map(|it| self.start_scene(it))
            }
            Place::Puzzle { which, course, step } => {
                PuzzleScene::open(which, *course, *step, &mut self.profile)
                    .map(|it| self.start_scene(it))
            }
        };
        if entered.is_none() {
            self.clear_the_way();
            let cause = wording::puzzles::nothing_at(&place, &self.profile.standing());
            self.notices.post_about_game(cause);
        }
    }

    pub(super) fn take_file(&mut self, name: &str, text: Option<String>) {
        let Some(place) = self.awaited.take_if(|place| place.file() == name) else { return };
        self.remark = None;
        match text.and_then(|text| place.install(text)) {
            Some(()) => self.visit(place),
            None => self.notices.post_about_game(wording::puzzles::not_loaded(&place)),
        }
    }
}

impl Place {
    fn is_installed(&self) -> bool {
        match self {
            Self::Lesson { .. } => !lessons::all().is_empty(),
            Self::Puzzle { .. } => !puzzles::all().is_empty(),
        }
    }

    /// The file that has to be fetched if it is not.
    fn file(&self) -> &'static str {
        match self {
            Self::Lesson { .. } => "lessons.json",
            Self::Puzzle { .. } => "puzzles.json",
        }
    }

    /// Takes that file's text, unless it is damaged.
    fn install(&self, json: String) -> Option<()> {
        match self {
            Self::Lesson { .. } => lessons::install(json),
            Self::Puzzle { .. } => puzzles::install(&json),
        }
    }
}
