//! The page's end: keeps a worker alive and at work on the one job that is wanted now.
//!
//! The app does not start or cancel searches. After every event it says which [`Job`] it wants,
//! so an answer to anything else has nowhere to go.

use longhouse_engine::Level;
use longhouse_rules::{Game, Variant};

use super::{Answer, Reply, Request, Task};
use crate::{Effect, Millis, link};

/// How long a download may take, and how long a search, before the worker is given up for dead.
const LOAD_PATIENCE: Millis = 30_000;
const SEARCH_PATIENCE: Millis = 4_000;
/// Failures in a row after which the player is told.
const MOST_FAILURES: u8 = 3;
/// A quick reply waits until this long after it was asked for, so that the eye can follow.
const REPLY_PAUSE: Millis = 500;

/// Why a position is sent to the worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    WarmUp,
    Reply(Level),
    Hint,
    Explore,
    CheckRetry,
    Review,
}

impl Purpose {
    fn task(self, seed: u32) -> Task {
        match self {
            Self::WarmUp => Task::Prepare,
            Self::Reply(level) => Task::Play { level, seed },
            Self::Hint => Task::Assess { millis: 600 },
            Self::Explore | Self::CheckRetry => Task::Assess { millis: 300 },
            Self::Review => Task::Assess { millis: 80 },
        }
    }

    /// A searching worker hears nothing. Replacing it is quicker than waiting for these.
    fn is_worth_interrupting(self) -> bool {
        matches!(self, Self::Reply(_) | Self::Hint)
    }
}

/// A position of a game, and what is wanted of it.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub purpose: Purpose,
    pub game: &'a Game,
    pub ply: usize,
}

struct Order {
    purpose: Purpose,
    /// The position's game, ply and hash.
    subject: (Variant, usize, u64),
    request: Request,
    answer: Option<Answer>,
}

#[derive(Clone, PartialEq, Eq)]
enum Worker {
    Off,
    Starting { deadline: Millis },
    Idle,
    Busy { deadline: Millis, purpose: Purpose, id: u32 },
    Broken(String),
}

pub(crate) struct Supervisor {
    worker: Worker,
    loaded: Option<Variant>,
    order: Option<Order>,
    orders_given: u32,
    failures: u8,
}

impl Supervisor {
    pub fn new() -> Self {
        Self { worker: Worker::Off, loaded: None, order: None, orders_given: 0, failures: 0 }
    }

    pub fn is_ready_for(&self, variant: Variant) -> bool {
        self.loaded == Some(variant)
    }

    /// Why it has stopped trying, if it has.
    pub fn failure(&self) -> Option<&str> {
        if let Worker::Broken(cause) = &self.worker { Some(cause) } else { None }
    }

    pub fn try_again(&mut self) {
        if self.failure().is_some() {
            (self.worker, self.failures) = (Worker::Off, 0);
        }
    }

    /// Makes `job` the only one, and takes the next step towards its answer.
    pub fn pursue(&mut self, job: Option<Job<'_>>, seed: u32, now: Millis) -> Option<Effect> {
        self.place_order(job, seed, now);
        let open = self.order.as_ref().filter(|order| order.answer.is_none());
        match (&self.worker, open) {
            (&Worker::Busy { purpose, id, .. }, _)
                if purpose.is_worth_interrupting()
                    && open.is_none_or(|order| order.request.id != id) =>
            {
                Some(self.start_worker(now))
            }
            (Worker::Off, Some(_)) => Some(self.start_worker(now)),
            (Worker::Idle, Some(Order { purpose, request, .. })) => {
                let patience =
                    if self.is_ready_for(request.game) { SEARCH_PATIENCE } else { LOAD_PATIENCE };
                self.worker =
                    Worker::Busy { deadline: now + patience, purpose: *purpose, id: request.id };
                Some(Effect::Ask(request.clone()))
            }
            _ => None,
        }
    }

    /// Forgets the job, so that even the same one is asked afresh.
    pub fn cancel(&mut self) {
        self.order = None;
    }

    fn place_order(&mut self, job: Option<Job<'_>>, seed: u32, now: Millis) {
        let Some(Job { purpose, game, ply }) = job else { return self.cancel() };
        let subject = (game.variant(), ply, game.positions()[ply].hash());
        if self
            .order
            .as_ref()
            .is_some_and(|order| (order.purpose, order.subject) == (purpose, subject))
        {
            return;
        }
        self.orders_given += 1;
        let request = Request {
            id: self.orders_given,
            asked: now,
            game: game.variant(),
            position: link::composed_start(game),
            moves: link::written(game.moves().take(ply), ' '),
            task: purpose.task(seed),
        };
        self.order = Some(Order { purpose, subject, request, answer: None });
        if purpose != Purpose::WarmUp {
            self.try_again();
        }
    }

    fn start_worker(&mut self, now: Millis) -> Effect {
        (self.worker, self.loaded) = (Worker::Starting { deadline: now + LOAD_PATIENCE }, None);
        Effect::StartWorker
    }

    pub fn hear(&mut self, reply: Reply, now: Millis) {
        match (reply, &mut self.worker) {
            (Reply::Started, Worker::Starting { .. }) => self.worker = Worker::Idle,
            (Reply::Loaded(variant), Worker::Busy { deadline, .. }) => {
                (self.loaded, *deadline) = (Some(variant), now + SEARCH_PATIENCE);
            }
            (Reply::Done { id, answer }, &mut Worker::Busy { id: awaited, .. })
                if id == awaited =>
            {
                self.worker = Worker::Idle;
                if let Some(order) = self.order.as_mut().filter(|order| order.request.id == id) {
                    order.answer = Some(answer);
                    // The clock may have been set back meanwhile.
                    order.request.asked = order.request.asked.min(now);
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
    pub fn take_answer(&mut self, now: Millis) -> Option<(Purpose, Answer)> {
        if self.next_wake().is_some_and(|due| now < due) {
            return None;
        }
        if self.deadline().is_some() {
            self.fail("it stopped answering".to_owned());
        }
        let order = self.order.take_if(|order| order.answer.is_some())?;
        self.failures = 0;
        Some((order.purpose, order.answer?))
    }

    pub fn next_wake(&self) -> Option<Millis> {
        match &self.order {
            Some(Order { purpose: Purpose::Reply(_), answer: Some(_), request, .. }) => {
                Some(request.asked + REPLY_PAUSE)
            }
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
