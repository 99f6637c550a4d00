//! The app's state, and the one way into it. Each kind of thing that the player does has a file.

mod commands;
mod keeping;
mod opening;
mod playing;
mod pointing;
mod presenting;
mod receiving;
mod sharing;
mod studying;
mod telling;
mod thinking;

use longhouse_rules::{Family, Game, Move, Position, Square, Turn};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    Effect, Event, GameId, Millis, Notice, Review, Settings, Status, Store,
    play::Play,
    saved::{Library, Progress, Recent},
    scene::Scene,
    worker::Supervisor,
};

/// The engine is not fetched ahead of need until the page has had this long to appear.
const WARM_UP_DELAY: Millis = 300;

/// All that the player can do, with no browser in it.
pub struct App {
    library: Library,
    settings: Settings,
    recent: Recent,
    progress: Progress,

    play: Play,
    /// Of the open game, for as long as that stays the same.
    review: Option<Review>,
    scene: Scene,
    moment: Moment,
    supervisor: Supervisor,
    warm_up_at: Option<Millis>,
    /// Stored games are not read before then.
    reads_from: Millis,

    notices: Vec<Notice>,
    dismissed: Vec<Notice>,

    random: Pcg32,
    now: Millis,
    effects: Vec<Effect>,
}

/// What lasts only until the board shows something else.
#[derive(Default)]
struct Moment {
    /// An earlier position of the open game, by its ply.
    earlier: Option<usize>,
    selected: Option<Square>,
    previewed: Option<Square>,
    /// Whether a finger chose the preview, so that a second touch plays it.
    awaits_touch: bool,
    wants_hint: bool,
    suggestion: Option<Move>,
    /// Takes the place of the usual status.
    remark: Option<Status>,
    /// Until then, the computer's reply is left to the tab in which the player moved.
    defers_until: Option<Millis>,
}

impl App {
    /// Resumes the game `left_open` in this tab, or else the latest, or else sets up a first one.
    /// Work begins with the first [`handle`](Self::handle).
    pub fn start(store: Box<dyn Store>, left_open: Option<GameId>, seed: u64, now: Millis) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut app = Self {
            library: Library::new(store),
            settings: Settings::default(),
            recent: Recent::default(),
            progress: Progress::default(),
            play: Play::first_visit(GameId::from_bits(random.next_u64())),
            review: None,
            scene: Scene::Play,
            moment: Moment::default(),
            supervisor: Supervisor::new(),
            warm_up_at: Some(now + WARM_UP_DELAY),
            reads_from: 0,
            notices: Vec::new(),
            dismissed: Vec::new(),
            random,
            now,
            effects: Vec::new(),
        };
        app.refresh_preferences();
        app.resume(left_open);
        app.library.flush(&app.play.saved.id);
        app
    }

    /// Changes the state, saves it, and returns what the platform should do about it.
    pub fn handle(&mut self, event: Event, now: Millis) -> Vec<Effect> {
        self.now = now;
        self.warm_up_at.take_if(|due| *due <= now);
        let revision = self.library.revision();
        let aims_at_board = matches!(event, Event::Click(_) | Event::Touch(_) | Event::Drop(_));
        let board_changed = !matches!(event, Event::Hover(_)) && self.follow_other_tabs();
        if !(board_changed && aims_at_board) {
            self.dispatch(event);
        }
        self.keep_thinking();
        if self.library.revision() != revision {
            self.library.flush(&self.play.saved.id);
        }
        let current = self.all_notices();
        self.dismissed.retain(|notice| current.contains(notice));
        std::mem::take(&mut self.effects)
    }

    /// When the app next needs an [`Event::Wake`].
    pub fn next_wake(&self) -> Option<Millis> {
        let reading = (!self.library.is_read()).then_some(self.reads_from);
        let lesson = if let Scene::Lesson(run) = &self.scene { run.next_wake() } else { None };
        [reading, lesson, self.warm_up_at, self.moment.defers_until, self.supervisor.next_wake()]
            .into_iter()
            .flatten()
            .min()
    }

    fn dispatch(&mut self, event: Event) {
        match event {
            Event::Click(square) => self.choose(square, false),
            Event::Touch(square) => self.choose(square, self.settings.confirm_touch),
            Event::Hover(square) => self.hover(square),
            Event::Grab(square) => self.grab(square),
            Event::Drop(square) => self.drop_on(square),
            Event::Command(command) => self.obey(command),
            Event::ShowPly(ply) => self.show_ply(ply),
            Event::NewGame(choices) => self.new_game(choices),
            Event::SwitchTo(family) => self.switch_to(family),
            Event::Open(id) => self.open_from_list(&id),
            Event::Delete(id) => self.delete(&id),
            Event::FollowLink(fragment) => self.follow_link(&fragment),
            Event::Import { text, assumed } => self.import(&text, assumed),
            Event::Restore(text) => self.restore(&text),
            Event::StartLesson(id) => self.start_lesson(&id),
            Event::Settings(settings) => {
                self.library.update(&mut self.settings, |old| *old = settings)
            }
            Event::Dismiss(notice) => self.dismissed.push(notice),
            Event::Worker(reply) => self.supervisor.hear(reply, self.now),
            Event::StoreChanged(key) => self.store_changed(key.as_deref()),
            Event::UpdateReady => self.notify(Notice::UpdateReady),
            Event::Wake => self.wake(),
        }
    }

    fn wake(&mut self) {
        if self.reads_from <= self.now {
            self.library.read_some();
        }
        self.moment.defers_until.take_if(|until| *until <= self.now);
        if let Scene::Lesson(run) = &mut self.scene
            && run.reply(self.now)
        {
            self.show_last_turn(false);
        }
    }

    /// The game on the board.
    fn game(&self) -> &Game {
        self.scene.own_game().unwrap_or(self.play.game())
    }

    /// How many of its moves the board shows.
    fn ply(&self) -> usize {
        self.moment.earlier.unwrap_or(self.game().plies())
    }

    fn position(&self) -> &Position {
        &self.game().positions()[self.ply()]
    }

    fn last_turn(&self) -> Option<&Turn> {
        self.game().turns()[..self.ply()].last()
    }

    fn family(&self) -> Family {
        self.game().variant().family()
    }

    fn enter(&mut self, scene: Scene) {
        self.scene = scene;
        self.moment = Moment::default();
    }

    fn notify(&mut self, notice: Notice) {
        self.dismissed.retain(|other| *other != notice);
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn all_notices(&self) -> Vec<Notice> {
        let failure =
            self.supervisor.failure().map(|cause| Notice::ComputerFailed(cause.to_owned()));
        failure
            .into_iter()
            .chain(self.library.notices())
            .chain(self.notices.iter().cloned())
            .collect()
    }

    fn fresh_id(&mut self) -> GameId {
        GameId::from_bits(self.random.next_u64())
    }
}
