//! Going to a puzzle or a lesson, by way of fetching its file, and back to where a reload left off.

use super::App;
use crate::{
    interface::notice::Notice,
    learn::{
        lessons,
        puzzles::{self, Course},
    },
    scene::{
        AnalysisScene, Bookmark, EditorScene, LessonScene, LoadingScene, PuzzleScene, RetryScene,
        ReviewScene, Route, Scene,
    },
    share::link::{Place, Which},
    wording,
};

const PUZZLES: &str = "puzzles.json";
/// Begins a bookmark's line that names a page. The scene on the next line was chosen there.
const PAGE: &str = "page ";
/// Not empty, as that stood for the game in the releases that had no Home.
const HOME: &str = "home";

impl App {
    /// The file that the platform should fetch now, and hand back in [`Event::Fetched`](crate::Event::Fetched).
    pub fn wanted_file(&self) -> Option<&'static str> {
        self.awaited().map(Place::file).or(self.wants_daily_puzzle().then_some(PUZZLES))
    }

    /// Where the player is, and the way back from there, for [`Event::RestoreBookmark`](crate::Event::RestoreBookmark).
    pub fn bookmark(&self) -> String {
        let line = |page: &Option<String>| {
            page.as_ref().map_or(String::new(), |id| format!("{PAGE}{id}\n"))
        };
        let layers = self.scenes.all().iter();
        let scenes: String = layers
            .map(|layer| format!("{}{}\n", line(&layer.origin), layer.scene.bookmark()))
            .collect();
        let bookmark = scenes + &line(&self.page);
        if bookmark.is_empty() { HOME.to_owned() } else { bookmark }
    }

    pub(super) fn return_to(&mut self, bookmark: &str) {
        if bookmark.is_empty() {
            return self.go(Route::Play);
        }
        let mut page = None;
        for line in bookmark.lines() {
            let origin = std::mem::replace(&mut page, line.strip_prefix(PAGE).map(str::to_owned));
            let Some(scene) = Bookmark::parse(line) else { continue };
            let profile = &mut self.profile;
            let route = match scene {
                Bookmark::Play => Route::Play,
                Bookmark::Review(ply) => {
                    let mut review = ReviewScene::new(profile, ply.unwrap_or(usize::MAX));
                    ply.into_iter().for_each(|ply| review.show_ply(ply, profile.play()));
                    Route::Enter(Box::new(review))
                }
                Bookmark::Retry(ply) => Route::Enter(Box::new(RetryScene::new(profile, ply))),
                Bookmark::Analysis(link) => {
                    let Some(id) = &link.id else { continue };
                    let analysis = profile.reopen_analysis(id, &link.game);
                    Route::Enter(Box::new(AnalysisScene::new(analysis)))
                }
                Bookmark::Editor(link) => {
                    Route::Enter(Box::new(EditorScene::at(*link.game.position())))
                }
                Bookmark::Place(place) => Route::Enter(Box::new(LoadingScene(place))),
                Bookmark::LinkConflict(link) => {
                    self.open_link(link);
                    continue;
                }
            };
            self.scenes.follow_route(route, &self.profile);
            self.scenes.set_origin(origin);
        }
        self.show_page(page);
    }

    /// Today's puzzle goes by the player's date.
    pub fn set_time_zone(&mut self, minutes_east: i32) {
        self.profile.minutes_east = minutes_east;
    }

    pub(super) fn visit(&mut self, place: Place) {
        if !place.is_installed() {
            return self.start_scene(LoadingScene(place));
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
            match wording::puzzles::unknown(&place) {
                Some(cause) => self.notices.post_about_game(cause),
                None if self.scenes.top().is_none() => self.offer_new_puzzle(),
                None => self.tell_of_next_mistake(),
            }
        }
    }

    /// In place of a mistake to fix. Home has already said when the next one is due.
    fn offer_new_puzzle(&mut self) {
        let course = Course::Family(self.variant().family());
        if let Some(scene) = PuzzleScene::open(&Which::Next, course, 0, &mut self.profile) {
            self.start_scene(scene);
            self.say(wording::puzzles::no_mistake_due());
        }
    }

    pub(super) fn take_file(&mut self, name: &str, text: Option<String>) {
        // Reading the puzzles would take frames from a game that has begun meanwhile.
        if self.wanted_file() != Some(name) {
            return;
        }
        self.has_fetched_puzzles |= name == PUZZLES;
        if self.scenes.top().is_none() {
            // Home can do without its daily puzzle's picture.
            puzzles::install(&text.unwrap_or_default());
            return;
        }
        let Some(place) = self.awaited() else { return };
        if text.and_then(|text| place.install(&text)).is_none() {
            let (cause, fragment) = (wording::puzzles::not_loaded(place), place.to_string());
            self.go(Route::Leave(None));
            self.notices.post(Notice::NotLoaded { cause, fragment });
        }
    }

    pub(super) fn stop_waiting_if_loaded(&mut self) {
        while let Some(place) = self.awaited().filter(|place| place.is_installed()).cloned() {
            // The scene takes over the way back, and a page that lay over it stays there.
            let page = std::mem::replace(&mut self.page, self.scenes.origin());
            self.scenes.follow_route(Route::Leave(None), &self.profile);
            self.visit(place);
            self.show_page(page);
        }
    }

    fn awaited(&self) -> Option<&Place> {
        self.scenes.top()?.awaited()
    }
}

impl Place {
    fn is_installed(&self) -> bool {
        match self {
            Self::Lesson { .. } => !lessons::all().is_empty(),
            Self::Puzzle { .. } => !puzzles::all().is_empty(),
        }
    }

    /// The file that holds its lessons or puzzles.
    fn file(&self) -> &'static str {
        match self {
            Self::Lesson { .. } => lessons::FILE,
            Self::Puzzle { .. } => PUZZLES,
        }
    }

    /// Takes that file's text, unless it is damaged.
    fn install(&self, json: &str) -> Option<()> {
        match self {
            Self::Lesson { .. } => lessons::install(json),
            Self::Puzzle { .. } => puzzles::install(json),
        }
    }
}
