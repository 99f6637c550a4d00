//! When a search has to stop.

use std::time::Duration;

/// Tells the time since the move was asked for. The engine has no clock of its own.
pub trait Clock {
    /// The time that has passed.
    fn elapsed(&self) -> Duration;
}

/// A clock that never moves, so that only a node limit ends a search and its result can be repeated.
#[derive(Clone, Copy, Debug)]
pub struct StoppedClock;

impl Clock for StoppedClock {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

/// A search stops at the first of these that it reaches, but always looks at every move once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The reading of the clock at which to stop.
    pub time: Option<Duration>,
    /// The number of positions to visit.
    pub nodes: Option<u64>,
}

/// Reading a browser's clock costs as much as several nodes.
const NODES_PER_CLOCK_READING: u64 = 512;

/// Counts the nodes of one search against its limits.
pub(crate) struct Budget<'a> {
    limits: Limits,
    clock: &'a dyn Clock,
    nodes: u64,
    next_check: u64,
    spent: bool,
}

impl<'a> Budget<'a> {
    /// A budget without limits, until [`Self::limit_to`] sets them.
    pub fn new(clock: &'a dyn Clock) -> Self {
        Self { limits: Limits::default(), clock, nodes: 0, next_check: 0, spent: false }
    }

    /// Replaces the limits. The nodes so far still count.
    pub fn limit_to(&mut self, limits: Limits) {
        self.limits = limits;
        self.check();
    }

    /// Allows `nodes` more nodes at most.
    pub fn cut_to(&mut self, nodes: u64) {
        let last = self.limits.nodes.unwrap_or(u64::MAX).min(self.nodes + nodes);
        self.limit_to(Limits { nodes: Some(last), ..self.limits });
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check();
        }
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[cold]
    fn check(&mut self) {
        let last_node = self.limits.nodes.unwrap_or(u64::MAX);
        let is_late = self.limits.time.is_some_and(|time| self.clock.elapsed() >= time);
        self.spent = is_late || self.nodes >= last_node;
        self.next_check = last_node.min(self.nodes + NODES_PER_CLOCK_READING);
    }
}
