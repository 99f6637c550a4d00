//! A move's first frames have the page to themselves, so that a slow phone shows it at once.
//! The rest of the page then catches up in two steps, since together they would cost a frame.

use gloo_timers::callback::Interval;
use longhouse_app::Effect;

/// Two frames and a little.
const STEP_MS: u32 = 40;

/// While it lasts, it keeps back the effects that would compete with painting.
pub struct HeadStart {
    postponed: Vec<Effect>,
    pub is_last_step: bool,
    _timer: Interval,
}

impl HeadStart {
    /// A timer counts the steps and not frames, because a hidden tab has no frames.
    pub fn new(on_step: fn()) -> Self {
        Self { postponed: Vec::new(), is_last_step: false, _timer: Interval::new(STEP_MS, on_step) }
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

    pub fn take_postponed(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.postponed)
    }
}
