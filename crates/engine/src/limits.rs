//! When a search has to stop.

use std::time::Duration;

/// Tells the time since the move was asked for. The engine has no clock of its own.
pub trait Clock {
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

/// A search stops at the first of these that it reaches, but first takes a brief look at every move.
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
    /// The limits do not apply below this count.
    end_of_grace: u64,
    next_check: u64,
    spent: bool,
}

impl<'a> Budget<'a> {
    /// The budget of a search that has visited `nodes` nodes so far.
    pub fn new(limits: Limits, clock: &'a dyn Clock, nodes: u64) -> Self {
        Self { limits, clock, nodes, end_of_grace: 0, next_check: 0, spent: false }
    }

    /// Allows `nodes` more nodes, whatever the limits.
    pub fn extend_grace(&mut self, nodes: u64) {
        self.end_of_grace = self.end_of_grace.max(self.nodes + nodes);
        self.check();
    }

    /// Lowers the limit on nodes to `last`.
    pub fn cut_to(&mut self, last: u64) {
        self.limits.nodes = Some(self.limits.nodes.map_or(last, |nodes| nodes.min(last)));
        self.next_check = self.next_check.min(last);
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
        if self.nodes < self.end_of_grace {
            (self.spent, self.next_check) = (false, self.end_of_grace);
            return;
        }
        let last_node = self.limits.nodes.unwrap_or(u64::MAX);
        let is_late = || self.limits.time.is_some_and(|time| self.clock.elapsed() >= time);
        self.spent = self.spent || self.nodes >= last_node || is_late();
        self.next_check = last_node.min(self.nodes + NODES_PER_CLOCK_READING);
    }
}
