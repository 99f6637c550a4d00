//! The buttons: when each is on offer, and what it sets off.

use super::App;
use crate::{
    Activity, Availability,
    Command::{self, *},
    saved::Origin,
    scene::Scene,
};

impl App {
    /// Whether a button is shown, and whether it works. Any other command is ignored.
    pub fn availability(&self, command: Command) -> Availability {
        match self.offer(command) {
            None => Availability::Hidden,
            Some(false) => Availability::Disabled,
            Some(true) => Availability::Enabled,
        }
    }

    fn offer(&self, command: Command) -> Option<bool> {
        let is_over = self.play.is_over();
        let review = self.review.as_ref();
        let can_go_on = || self.ply() < self.game().plies() || self.game().outcome().is_none();
        match (command, &self.scene) {
            (Undo, Scene::Play) => Some(self.play.undo_point().is_some()),
            (Undo, Scene::Explore(_)) => Some(self.game().plies() > 0),
            (Hint, Scene::Play) if !is_over => Some(!self.play.is_computers_turn()),
            (Resign, Scene::Play) => Some(!is_over),
            (Rematch, Scene::Play) if is_over => Some(true),
            (Review, Scene::Play) if is_over || self.play.saved.origin == Origin::Import => {
                Some(true)
            }
            (First | Back, Scene::Play | Scene::Review) => Some(self.ply() > 0),
            (Forward | Last, Scene::Play | Scene::Review) => Some(self.moment.earlier.is_some()),
            (CancelReview, Scene::Review) => review?.next_ply().map(|_| true),
            (ResumeReview, Scene::Review) => review?.is_cancelled.then_some(true),
            (TryAgain, Scene::Review) => Some(self.own_faults().next().is_some()),
            (Explore, Scene::Play | Scene::Review) => Some(true),
            (PlayOn, Scene::Review | Scene::Explore(_)) => Some(can_go_on()),
            (Reveal, Scene::Retry(_) | Scene::Lesson(_)) => Some(self.is_movable()),
            (Next, Scene::Retry(_)) => Some(true),
            (Next, Scene::Lesson(run)) => Some(run.is_solved),
            (Leave, scene) if scene.activity() != Activity::Play => Some(true),
            (RestartComputer, _) => self.supervisor.failure().map(|_| true),
            (ResetRecords, _) => Some(true),
            (DiscardUnreadable, _) => self.library.has_unreadable().then_some(true),
            _ => None,
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        if self.offer(command) != Some(true) {
            return;
        }
        match command {
            Undo => self.undo(),
            Hint => self.ask_for_hint(),
            Resign => self.resign(),
            Rematch => self.rematch(),
            First => self.show_ply(0),
            Back => self.show_ply(self.ply() - 1),
            Forward => self.show_ply(self.ply() + 1),
            Last => self.show_ply(self.game().plies()),
            Review => self.review(),
            CancelReview => self.set_review_cancelled(true),
            ResumeReview => self.set_review_cancelled(false),
            TryAgain => self.retry_from(0),
            Explore => self.explore(),
            PlayOn => self.play_on(),
            Reveal => self.reveal(),
            Next => self.next(),
            Leave => self.leave(),
            RestartComputer => self.supervisor.try_again(),
            ResetRecords => self.reset_records(),
            DiscardUnreadable => self.library.discard_unreadable(),
        }
    }
}
