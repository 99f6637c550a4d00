//! The loop at the heart of the page: an event goes in, the view is drawn, the effects are done.

use std::{cell::RefCell, collections::VecDeque, sync::Once};

use gloo_timers::callback::Timeout;
use longhouse_app::{App, Effect, Event, GameId, Millis};
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::spawn_local;
use web_sys::StorageEvent;

use crate::{
    EngineWorker, LocalStore,
    board::{self, Board},
    dialogs::{self, Dialogs},
    dom::{self, ElementExt},
    head_start::HeadStart,
    latest::Latest,
    offline, rehearsal,
    screen::{self, Screen},
    sound::Speaker,
    storage,
};

type Task = Box<dyn FnOnce(&mut Page)>;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static TASKS: RefCell<VecDeque<Task>> = const { RefCell::new(VecDeque::new()) };
}

/// The app and everything that shows it.
pub struct Page {
    pub app: App,
    pub board: Board,
    pub dialogs: Dialogs,
    pub speaker: Speaker,
    screen: Screen,
    worker: Option<EngineWorker>,
    alarm: Option<Timeout>,
    head_start: Option<HeadStart>,
    open_game: Latest<GameId>,
}

/// Starts the page.
pub fn run() {
    console_error_panic_hook::set_once();
    let seed = getrandom::u64().unwrap_throw();
    PAGE.set(Some(Page {
        app: App::start(Box::new(LocalStore::open()), storage::tab_game(), seed, now()),
        board: Board::new(),
        dialogs: Dialogs::default(),
        speaker: Speaker::default(),
        screen: Screen::default(),
        worker: None,
        alarm: None,
        head_start: None,
        open_game: Latest::default(),
    }));
    dispatch(take_link().unwrap_or(Event::Wake));
    board::listen();
    screen::listen();
    dialogs::listen();
    listen();
    spawn_local(offline::register());
    spawn_local(rehearsal::run());
}

fn listen() {
    let window = dom::window();
    dom::listen(&window, "hashchange", |_: &web_sys::Event| {
        take_link().into_iter().for_each(dispatch)
    });
    dom::listen(&window, "storage", |event: &StorageEvent| {
        dispatch(Event::StoreChanged(event.key()))
    });
    // A page in the back-forward cache hears no `storage` events.
    dom::listen(&window, "pageshow", |event: &web_sys::PageTransitionEvent| {
        if event.persisted() {
            dispatch(Event::StoreChanged(None));
        }
    });
    dom::on_click("#update", |_| spawn_local(offline::update()));
    let unlock_sound = || with_page(|page| page.speaker.unlock(page.app.settings().sound));
    // iOS starts sound only inside a tap or a key press.
    for gesture in ["click", "touchend", "keydown"] {
        dom::listen(&window, gesture, move |_: &web_sys::Event| unlock_sound());
    }
}

/// Runs a task on the page. The DOM fires some events in the middle of our own calls, so a task
/// that finds the page busy waits its turn.
pub fn with_page(task: impl FnOnce(&mut Page) + 'static) {
    fn run_in_turn(task: Task) {
        TASKS.with_borrow_mut(|tasks| tasks.push_back(task));
        PAGE.with(|page| {
            let Ok(mut page) = page.try_borrow_mut() else { return };
            while let Some(task) = TASKS.with_borrow_mut(VecDeque::pop_front) {
                task(page.as_mut().unwrap_throw());
            }
        });
    }
    run_in_turn(Box::new(task));
}

pub fn dispatch(event: Event) {
    with_page(|page| page.handle(event));
}

impl Page {
    pub fn handle(&mut self, event: Event) {
        let mut effects = self.app.handle(event, now());
        if effects.iter().any(|effect| matches!(effect, Effect::Animate { .. })) {
            self.head_start.get_or_insert_with(|| HeadStart::new(|| with_page(Self::catch_up)));
        }
        let view = self.app.view();
        self.screen.render(&self.app, &view);
        self.board.show(&view.board, screen::style(&view));
        match &mut self.head_start {
            Some(head_start) => head_start.postpone(&mut effects),
            None => {
                self.screen.render_players(&view);
                self.screen.render_moves(&view);
            }
        }
        self.dialogs.refresh(&self.app);
        if let Some(id) = self.open_game.news(self.app.open_game().clone()) {
            storage::remember_tab_game(id);
        }
        for effect in effects {
            self.perform(effect);
        }
        self.board.draw();
        let delay =
            self.app.next_wake().map(|due| u32::try_from(due.saturating_sub(now())).unwrap_or(0));
        self.alarm = delay.map(|delay| Timeout::new(delay, || dispatch(Event::Wake)));
    }

    fn catch_up(&mut self) {
        let Some(head_start) = &mut self.head_start else { return };
        let (view, effects) = (self.app.view(), head_start.take_postponed());
        self.screen.render_players(&view);
        if std::mem::replace(&mut head_start.is_last_step, true) {
            self.screen.render_moves(&view);
            self.head_start = None;
        }
        for effect in effects {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Animate { turn, dragged } => self.board.animate(turn, dragged),
            Effect::Sound(sound) if self.app.settings().sound => self.speaker.play(sound),
            Effect::Sound(_) => {}
            Effect::StartWorker => {
                let url = dom::find("meta[name=longhouse-worker]").attribute("content");
                self.worker = EngineWorker::start(&url, |reply| dispatch(Event::Worker(reply)));
            }
            Effect::Ask(request) => self.worker.iter().for_each(|worker| worker.ask(&request)),
            Effect::Answer(text) => dialogs::answer(&text),
            Effect::CloseDialogs => dialogs::close_all(),
            Effect::ProtectStore => {
                // Firefox puts the question to the player, so once a visit is enough.
                static ASKED: Once = Once::new();
                ASKED.call_once(|| spawn_local(storage::protect()));
            }
        }
    }
}

/// The link in the address bar, which is then dropped so that a reload resumes the game.
fn take_link() -> Option<Event> {
    let location = dom::window().location();
    let fragment = location.hash().ok().filter(|fragment| !fragment.is_empty())?;
    dom::window().history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&address())).ok();
    Some(Event::FollowLink(fragment))
}

/// The page's address, without a fragment.
pub fn address() -> String {
    let mut address = dom::window().location().href().unwrap_throw();
    address.truncate(address.find('#').unwrap_or(address.len()));
    address
}

fn now() -> Millis {
    js_sys::Date::now() as Millis
}
