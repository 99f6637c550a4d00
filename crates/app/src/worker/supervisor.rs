//! Keeps a worker alive and at work on the one job that is wanted now.
//!
//! The app does not start or cancel searches. After every event it says which [`Job`] it wants,
//! so an answer to anything else has nowhere to go.

use longhouse_rules::{Game, Variant};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    game::{
        clock::{Millis, SteadyClock},
        game_text,
    },
    worker::{Answer, Question, Reply, Request, Task},
};

/// How long a download may take, and how long a search, before the worker is given up for dead.
const LOAD_PATIENCE: Millis = 30_000;
const SEARCH_PATIENCE: Millis = 4_000;
/// Failures in a row after which the player is told.
const MOST_FAILURES: u8 = 3;
/// A quick reply waits until this long after it was asked for, so that the eye can follow.
const REPLY_PAUSE: Millis = 500;

/// A download that takes longer than this is no longer passed off as thinking.
const SLOW_LOAD: Millis = 2_000;
/// A searching worker hears nothing. Replacing it is quicker than waiting longer than this.
const LONGEST_WAITED_OUT: u32 = 300;

/// What has to be done to the worker next.
#[derive(Debug, PartialEq)]
pub(crate) enum Step {
    /// In place of any that is running.
    StartWorker,
    Ask(Request),
}

impl Task {
    /// How long the worker may take. A search by nodes is allowed a second more for each 50,000.
    fn patience(&self) -> Millis {
        match self {
            Self::Review(Question::Line { nodes }) => SEARCH_PATIENCE + Millis::from(*nodes / 50),
            Self::Review(_) | Self::Judge(_) | Self::Retry(_) => LOAD_PATIENCE,
            _ => SEARCH_PATIENCE,
        }
    }

    fn is_worth_interrupting(&self) -> bool {
        match self {
            Self::WarmUp
            | Self::Review(_)
            | Self::Retry(_)
            | Self::Deepen { .. }
            | Self::Judge(_)
            | Self::Bench => false,
            Self::Play(_) => true,
            Self::Assess { millis } => *millis > LONGEST_WAITED_OUT,
        }
    }
}

/// A position of a game, and what is wanted of it.
#[derive(Clone)]
pub(crate) struct Job<'a> {
    pub task: Task,
    pub game: &'a Game,
    pub ply: usize,
}

impl<'a> Job<'a> {
    /// For the game's latest position.
    pub fn new(task: Task, game: &'a Game) -> Self {
        Self { task, game, ply: game.plies() }
    }
}

/// Why the player is waiting for more than a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holdup {
    Loading,
    Failed,
}

struct Order {
    /// The position's game, ply and hash.
    subject: (Variant, usize, u64),
    placed: Millis,
    request: Request,
    answer: Option<Answer>,
}

#[derive(Clone, PartialEq, Eq)]
enum Worker {
    Off,
    Starting { deadline: Millis },
    Idle,
    Busy { deadline: Millis, task: Task, id: u32 },
    Broken(String),
}

pub(crate) struct Supervisor {
    worker: Worker,
    loaded: Option<Variant>,
    order: Option<Order>,
    orders_given: u32,
    failures: u8,
    random: Pcg32,
}

impl Supervisor {
    pub fn new(seed: u64) -> Self {
        let random = Pcg32::seed_from_u64(seed);
        Self {
            worker: Worker::Off,
            loaded: None,
            order: None,
            orders_given: 0,
            failures: 0,
            random,
        }
    }

    fn is_ready_for(&self, variant: Variant) -> bool {
        self.loaded == Some(variant)
    }

    /// Why it has stopped trying, if it has.
    pub fn failure(&self) -> Option<&str> {
        if let Worker::Broken(cause) = &self.worker { Some(cause) } else { None }
    }

    /// Whether the computer is choosing its move, as opposed to loading, or waiting to show it.
    pub fn is_choosing_move(&self) -> bool {
        let is_ready = self.order.as_ref().is_some_and(|it| self.is_ready_for(it.request.game));
        is_ready && matches!(self.worker, Worker::Busy { task: Task::Play(_), .. })
    }

    pub fn holdup(&self, now: Millis) -> Option<Holdup> {
        let is_awaited =
            self.order.as_ref().is_some_and(|order| order.request.task != Task::WarmUp);
        match self.failure() {
            Some(_) => is_awaited.then_some(Holdup::Failed),
            None => self.slow_from().filter(|&from| from <= now).map(|_| Holdup::Loading),
        }
    }

    /// When the download that the player is waiting for counts as slow.
    fn slow_from(&self) -> Option<Millis> {
        let order = self.order.as_ref().filter(|order| order.request.task != Task::WarmUp)?;
        let is_loading = self.deadline().is_some() && !self.is_ready_for(order.request.game);
        is_loading.then_some(order.placed + SLOW_LOAD)
    }

    pub fn try_again(&mut self) {
        if self.failure().is_some() {
            (self.worker, self.failures) = (Worker::Off, 0);
        }
    }

    /// Makes `job` the only one, and takes the next step towards its answer.
    pub fn pursue(&mut self, job: Option<Job<'_>>, clock: SteadyClock) -> Option<Step> {
        let now = clock.now();
        let is_needless =
            |job: &Job<'_>| job.task == Task::WarmUp && self.is_ready_for(job.game.variant());
        self.place_order(job.filter(|job| !is_needless(job)), clock);
        let open = self.order.as_ref().filter(|order| order.answer.is_none());
        match (&self.worker, open) {
            (Worker::Busy { task, id, .. }, _)
                if task.is_worth_interrupting()
                    && open.is_none_or(|order| order.request.id != *id) =>
            {
                Some(self.start_worker(now))
            }
            (Worker::Off, Some(_)) => Some(self.start_worker(now)),
            (Worker::Idle, Some(Order { request, .. })) => {
                let patience = if self.is_ready_for(request.game) {
                    request.task.patience()
                } else {
                    LOAD_PATIENCE
                };
                self.worker = Worker::Busy {
                    deadline: now + patience,
                    task: request.task.clone(),
                    id: request.id,
                };
                Some(Step::Ask(request.clone()))
            }
            _ => None,
        }
    }

    /// Forgets the job, so that even the same one is asked afresh.
    pub fn cancel(&mut self) {
        self.order = None;
    }

    fn place_order(&mut self, job: Option<Job<'_>>, clock: SteadyClock) {
        let Some(Job { task, game, ply }) = job else { return self.cancel() };
        let subject = (game.variant(), ply, game.positions()[ply].hash());
        if self
            .order
            .as_ref()
            .is_some_and(|order| order.request.task == task && order.subject == subject)
        {
            return;
        }
        self.orders_given += 1;
        let request = Request {
            id: self.orders_given,
            asked: clock.on_device(clock.now()),
            game: game.variant(),
            position: game_text::custom_start(game),
            moves: game_text::join_moves(game.moves().take(ply), " "),
            seed: self.random.next_u32(),
            within: None,
            task,
        };
        if request.task != Task::WarmUp {
            self.try_again();
        }
        self.order = Some(Order { subject, placed: clock.now(), request, answer: None });
    }

    fn start_worker(&mut self, now: Millis) -> Step {
        (self.worker, self.loaded) = (Worker::Starting { deadline: now + LOAD_PATIENCE }, None);
        Step::StartWorker
    }

    pub fn hear(&mut self, reply: Reply, now: Millis) {
        match (reply, &mut self.worker) {
            (Reply::Started, Worker::Starting { .. }) => self.worker = Worker::Idle,
            (Reply::Loaded(variant), Worker::Busy { deadline, task, .. }) => {
                (self.loaded, *deadline) = (Some(variant), now + task.patience());
            }
            (Reply::Done { id, answer }, &mut Worker::Busy { id: awaited, .. })
                if id == awaited =>
            {
                self.worker = Worker::Idle;
                if let Some(order) = self.order.as_mut().filter(|order| order.request.id == id) {
                    order.answer = Some(answer);
                }
            }
            (
                Reply::Failed(cause),
                Worker::Starting { .. } | Worker::Idle | Worker::Busy { .. },
            ) => self.fail(cause),
            _ => {}
        }
    }

    fn fail(&mut self, cause: String) {
        self.failures += 1;
        self.loaded = None;
        self.worker =
            if self.failures < MOST_FAILURES { Worker::Off } else { Worker::Broken(cause) };
    }

    /// The wanted job's answer, once it is due. A worker that has overstayed is given up.
    pub fn take_answer(&mut self, now: Millis) -> Option<Answer> {
        if self.next_step().is_some_and(|due| now < due) {
            return None;
        }
        if self.deadline().is_some() {
            self.fail("it stopped answering".to_owned());
        }
        let order = self.order.take_if(|order| order.answer.is_some())?;
        self.failures = 0;
        order.answer
    }

    pub fn next_wake(&self, now: Millis) -> Option<Millis> {
        self.slow_from().filter(|&from| now < from).into_iter().chain(self.next_step()).min()
    }

    fn next_step(&self) -> Option<Millis> {
        match &self.order {
            Some(Order {
                request: Request { task: Task::Play(_), .. },
                answer: Some(_),
                placed,
                ..
            }) => Some(placed + REPLY_PAUSE),
            _ => self.deadline(),
        }
    }

    fn deadline(&self) -> Option<Millis> {
        match self.worker {
            Worker::Starting { deadline } | Worker::Busy { deadline, .. } => Some(deadline),
            _ => None,
        }
    }
}
