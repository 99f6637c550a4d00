//! Commands, which go on arriving while the engine searches.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use longhouse_engine::{Clock, Limits};

use super::go::Go;
use crate::lines::{self, LineResult};

const COMMANDS: [&str; 8] =
    ["uci", "isready", "setoption", "ucinewgame", "position", "go", "stop", "quit"];

/// A line's command and the words after it. As UCI asks, unknown words before it are skipped.
pub fn parse(line: &str) -> (Option<&'static str>, Vec<&str>) {
    let mut words = line.split_whitespace();
    let command =
        words.find_map(|word| COMMANDS.into_iter().find(|known| known.eq_ignore_ascii_case(word)));
    (command, words.collect())
}

pub struct Inbox {
    arriving: Receiver<LineResult>,
    /// Lines that were read during a search, and are for after it.
    waiting: RefCell<VecDeque<LineResult>>,
}

impl Inbox {
    pub fn open() -> Self {
        Self { arriving: lines::in_background(io::stdin()), waiting: RefCell::default() }
    }

    /// Waits for the next line. `None` at the end of the input.
    pub fn next(&mut self) -> Option<LineResult> {
        self.waiting.get_mut().pop_front().or_else(|| self.arriving.recv().ok())
    }

    /// Starts the clock for a search.
    pub fn watch(&self, go: Go) -> Watch<'_> {
        Watch { inbox: self, go, start: Instant::now(), state: Cell::new(State::Listening) }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Listening,
    /// All that can still arrive belongs after this search.
    NotListening,
    Stopped,
}

/// A search's clock. Reading it also handles any commands that have come, and `stop` makes it run out.
pub struct Watch<'a> {
    inbox: &'a Inbox,
    go: Go,
    start: Instant,
    state: Cell<State>,
}

impl Watch<'_> {
    pub fn time_taken(&self) -> Duration {
        self.start.elapsed()
    }

    pub fn wait_if_infinite(&self) {
        while self.go.is_infinite && self.state.get() == State::Listening {
            self.state.set(self.attend_to(self.inbox.arriving.recv().ok()));
        }
    }

    /// `None` is the end of the input.
    fn attend_to(&self, line: Option<LineResult>) -> State {
        let no_stop_can_come =
            if self.go.is_infinite { State::Stopped } else { State::NotListening };
        let Some(line) = line else { return no_stop_can_come };
        let state = match line.as_ref().ok().and_then(|line| parse(line).0) {
            Some("stop") => return State::Stopped,
            Some("isready") if writeln!(io::stdout(), "readyok").is_ok() => {
                return State::Listening;
            }
            // A script may send `quit` straight after a search that ends by itself.
            Some("quit") if self.go.limits == Limits::default() => State::Stopped,
            Some("go" | "quit") => no_stop_can_come,
            None if line.is_ok() => return State::Listening,
            _ => State::Listening,
        };
        let mut waiting = self.inbox.waiting.borrow_mut();
        waiting.push_back(line);
        if waiting.len() < lines::MAX_QUEUED || state == State::Stopped {
            state
        } else {
            no_stop_can_come
        }
    }
}

impl Clock for Watch<'_> {
    fn elapsed(&self) -> Duration {
        while self.state.get() == State::Listening {
            match self.inbox.arriving.try_recv() {
                Err(TryRecvError::Empty) => break,
                line => self.state.set(self.attend_to(line.ok())),
            }
        }
        if self.state.get() == State::Stopped { Duration::MAX } else { self.time_taken() }
    }
}
