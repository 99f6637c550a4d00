//! A move has the page to itself, so that a slow phone shows it at once and smoothly. Its sound and
//! the search start after a few frames, and the panels and buttons follow as the piece lands.

use gloo_timers::callback::Timeout;
use longhouse_app::{Command, Effect, Event};

/// Three frames.
const FIRST_FRAMES_MS: u32 = 50;

/// Timers end it and not frames, because a hidden tab has no frames.
pub struct HeadStart {
    /// `None` once the first frames are over.
    postponed: Option<Vec<Effect>>,
    _timers: [Timeout; 2],
}

impl HeadStart {
    pub fn new(landing_ms: u32, after_first_frames: fn(), on_end: fn()) -> Self {
        let timers =
            [(FIRST_FRAMES_MS, after_first_frames), (landing_ms.max(FIRST_FRAMES_MS), on_end)];
        Self {
            postponed: Some(Vec::new()),
            _timers: timers.map(|(ms, task)| Timeout::new(ms, task)),
        }
    }

    /// Any other event may lead away from the board, so is answered in full.
    pub fn can_last_through(event: &Event) -> bool {
        use Event::{Click, Drop, Grab, Hover, Touch, Wake, Worker};
        matches!(event, Click(_) | Touch(_) | Grab(_) | Drop(_) | Hover(_) | Worker(_) | Wake)
            || matches!(event, Event::Command(Command::NextMove))
    }

    /// Takes out the effects that would compete with the first frames.
    pub fn postpone(&mut self, effects: &mut Vec<Effect>) {
        let Some(postponed) = &mut self.postponed else { return };
        if effects.contains(&Effect::StartWorker) {
            // What was to be asked of the old worker would be lost on one that is not ready.
            postponed.retain(|effect| !matches!(effect, Effect::Ask(_)));
        }
        let can_wait = |effect: &mut Effect| matches!(effect, Effect::Sound(_) | Effect::Ask(_));
        postponed.extend(effects.extract_if(.., can_wait));
    }

    /// Gives back those effects, and takes no more.
    pub fn release(&mut self) -> Vec<Effect> {
        self.postponed.take().unwrap_or_default()
    }
}
