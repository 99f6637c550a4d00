//! The notice of when the next mistake comes back, kept true for as long as it is up.

use super::App;
use crate::{game::clock::Millis, interface::notice::Notice, wording};

pub(super) struct Countdown {
    notice: Notice,
    /// When its words may next change.
    pub due: Millis,
}

impl App {
    pub(super) fn tell_of_next_mistake(&mut self) {
        let standing = self.profile.standing();
        let notice = Notice::AboutGame(wording::puzzles::next_mistake(&standing));
        let wait = standing.next_due_in().filter(|_| standing.due().is_empty());
        let to_whole_minute = wait.map(|seconds| (seconds - 1) % 60 + 1);
        let due = to_whole_minute.map(|seconds| self.clock.now() + 1_000 * seconds);
        self.countdown = due.map(|due| Countdown { notice: notice.clone(), due });
        self.notices.post(notice);
    }

    pub(super) fn count_down(&mut self) {
        let countdown = self.countdown.take_if(|countdown| countdown.due <= self.clock.now());
        if countdown.is_some_and(|countdown| self.notices.withdraw(&countdown.notice)) {
            self.tell_of_next_mistake();
        }
    }
}
