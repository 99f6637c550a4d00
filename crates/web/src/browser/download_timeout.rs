//! How long the page waits for a download before it offers to try again.

use std::cell::Cell;

use gloo_timers::callback::Timeout;

const FIRST_LIMIT_MS: u32 = 15_000;
const LONGEST_LIMIT_MS: u32 = 120_000;

thread_local! {
    /// It doubles whenever it runs out, so that trying again can work on a slow connection.
    static LIMIT_MS: Cell<u32> = const { Cell::new(FIRST_LIMIT_MS) };
}

/// Calls `give_up` unless the timer is dropped in time.
pub fn time_limit(give_up: impl FnOnce() + 'static) -> Timeout {
    Timeout::new(LIMIT_MS.get(), || {
        LIMIT_MS.set((2 * LIMIT_MS.get()).min(LONGEST_LIMIT_MS));
        give_up();
    })
}
