//! Starting and stopping the open game's clocks. Time that passes is saved only with the next change.

use longhouse_rules::Side;

use super::Profile;
use crate::profile::play::{Alarm, Play};

impl Profile {
    pub fn spend_time(&mut self, millis: u32) {
        self.play.spend(millis);
    }

    pub fn note_warned(&mut self, side: Side) {
        self.play.note_warned(side);
    }

    pub fn pause(&mut self) {
        // If another tab has taken the clocks over, saving here would stop them there.
        self.catch_up();
        if self.play.running_clock().is_some() {
            self.edit(|play, _| play.stop_clocks());
        }
    }

    /// It is saved, so that any other tab stops its own.
    pub fn resume_clocks(&mut self) {
        self.edit(|play, _| play.start_clocks());
    }

    /// `None` if another tab has gone on with the game.
    pub fn lose_on_time(&mut self) -> Option<()> {
        self.catch_up();
        self.play.alarm().filter(|&alarm| alarm == Alarm::Flag)?;
        self.edit(Play::lose_on_time)
    }
}
