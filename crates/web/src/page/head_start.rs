//! A move's first frames have the page to themselves, so that a slow phone shows it at once.
//! The slow panels, the sound and the search then catch up.

use gloo_timers::callback::Timeout;
use longhouse_app::Effect;

/// Three frames.
const LENGTH_MS: u32 = 50;

/// While it lasts, it keeps back the effects that would compete with painting.
pub struct HeadStart {
    postponed: Vec<Effect>,
    _timer: Timeout,
}

impl HeadStart {
    /// A timer ends it and not a frame, because a hidden tab has no frames.
    pub fn new(on_end: fn()) -> Self {
        Self { postponed: Vec::new(), _timer: Timeout::new(LENGTH_MS, on_end) }
    }

    /// Takes out the effects that can wait.
    pub fn postpone(&mut self, effects: &mut Vec<Effect>) {
        if effects.contains(&Effect::StartWorker) {
            // What was to be asked of the old worker would be lost on one that is not ready.
            self.postponed.retain(|effect| !matches!(effect, Effect::Ask(_)));
        }
        let can_wait = |effect: &mut Effect| matches!(effect, Effect::Sound(_) | Effect::Ask(_));
        self.postponed.extend(effects.extract_if(.., can_wait));
    }

    /// Gives back those effects.
    pub fn end(self) -> Vec<Effect> {
        self.postponed
    }
}
