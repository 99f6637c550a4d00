//! The engine at work on the position shown, a slice at a time, for as long as that is wanted.

use longhouse_engine::{Analysis, Line};
use longhouse_rules::{Game, Move};

use crate::{
    interface::view::{EngineView, LineButton},
    study::review::{chance, seen_by},
    wording,
    worker::{Answer, Task, supervisor::Job},
};

/// The first slice is short, so that there is something to see at once.
const FIRST_SLICE: Task = Task::Deepen { millis: 100 };
const SLICE: Task = Task::Deepen { millis: 300 };
/// Half a minute of them, after which it rests to spare the battery.
const SLICES_BEFORE_REST: u32 = 100;

#[derive(Default)]
pub(super) struct LiveEngine {
    is_off: bool,
    is_hidden: bool,
    found: Option<Analysis>,
    slices: u32,
}

impl LiveEngine {
    /// The position has changed.
    pub fn forget(&mut self) {
        (self.found, self.slices) = (None, 0);
    }

    /// Wakes it if it rests, and otherwise switches it on or off.
    pub fn toggle(&mut self) {
        if !self.is_resting() {
            (self.is_off, self.found) = (!self.is_off, None);
        }
        self.slices = 0;
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        self.is_hidden = !is_visible;
    }

    fn is_finished(&self) -> bool {
        self.found.as_ref().is_some_and(|found| found.is_finished)
    }

    fn is_resting(&self) -> bool {
        self.slices >= SLICES_BEFORE_REST && !self.is_finished()
    }

    fn lines(&self) -> impl Iterator<Item = &Line> {
        self.found.iter().flat_map(|found| &found.lines)
    }

    pub fn first_move_of(&self, line: usize) -> Option<Move> {
        self.lines().nth(line)?.first()
    }

    pub fn job<'a>(&self, game: &'a Game) -> Option<Job<'a>> {
        let is_idle = self.is_off || self.is_hidden || self.is_resting() || self.is_finished();
        let slice = if self.found.is_some() { SLICE } else { FIRST_SLICE };
        (!is_idle && game.outcome().is_none()).then(|| Job::new(slice, game))
    }

    pub fn receive(&mut self, answer: Answer) {
        if let Answer::Analysis(found) = answer {
            (self.found, self.slices) = (Some(found), self.slices + 1);
        }
    }

    pub fn view(&self, game: &Game) -> EngineView {
        let (position, mover) = (*game.position(), game.side_to_move());
        let ending = game.outcome().map(|outcome| Line::of_ending(outcome, mover));
        let best = ending.as_ref().or(self.lines().next());
        let depth = self.found.as_ref().map(|found| found.depth);
        EngineView {
            chance: best.map(|line| seen_by(mover, chance(&position, line))),
            caption: wording::analysis::caption(&position, best, depth, self.is_off),
            switch: wording::analysis::switch(self.is_off, self.is_resting()),
        }
    }

    pub fn buttons(&self, game: &Game) -> Vec<LineButton> {
        let position = *game.position();
        let button = |line: &Line| LineButton {
            label: wording::analysis::evaluation(&position, line),
            moves: wording::review::listed_line(position, &line.moves),
            steps: 0,
            tint: None,
        };
        self.lines().map(button).collect()
    }
}
