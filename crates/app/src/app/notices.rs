//! Which notices are up. Most follow from the state; a few are posted when something happens.

use super::App;
use crate::{interface::notice::Notice, share::link::Link};

#[derive(Default)]
pub(super) struct Notices {
    posted: Vec<Notice>,
    dismissed: Vec<Notice>,
}

impl Notices {
    pub fn post(&mut self, notice: Notice) {
        self.dismissed.retain(|other| *other != notice);
        if !self.posted.contains(&notice) {
            self.posted.push(notice);
        }
    }

    pub fn post_about_game(&mut self, text: impl Into<String>) {
        self.post(Notice::AboutGame(text.into()));
    }

    pub fn clear_about_game(&mut self) {
        self.withdraw(&Notice::StorageAtRisk);
        self.posted.retain(|notice| {
            !matches!(
                notice,
                Notice::AboutGame(_) | Notice::NotLoaded { .. } | Notice::DeletedGame(_)
            )
        });
    }

    pub fn deleted_game(&self) -> Option<&Link> {
        self.posted.iter().find_map(|notice| match notice {
            Notice::DeletedGame(link) => Some(&**link),
            _ => None,
        })
    }

    /// Tells whether it was up.
    pub fn withdraw(&mut self, notice: &Notice) -> bool {
        let was_up = self.posted.contains(notice) && !self.dismissed.contains(notice);
        self.posted.retain(|other| other != notice);
        was_up
    }

    pub fn dismiss(&mut self, notice: Notice) {
        self.dismissed.push(notice);
    }

    /// A trouble that has ended is told again if it comes back.
    pub fn forget_dismissals_except(&mut self, current: &[Notice]) {
        self.dismissed.retain(|notice| current.contains(notice));
    }
}

impl App {
    /// All that holds now, dismissed or not. None of it promises what the store has not taken.
    pub(super) fn current_notices(&self) -> Vec<Notice> {
        let library = &self.profile.library;
        let is_saved = library.trouble().is_none();
        let (damaged, newer) = (library.count_damaged(), library.count_newer());
        let failure =
            if is_saved { Notice::ComputerFailed } else { Notice::ComputerFailedWhileUnsaved };
        let derived = [
            self.supervisor.failure().map(str::to_owned).map(failure),
            library.trouble().map(Notice::NotSaving),
            (is_saved && library.has_unsaved_preferences()).then_some(Notice::PreferencesNotSaved),
            self.profile.has_met_damaged_game().then_some(Notice::DamagedGame),
            (is_saved && !library.has_unsaved_preferences() && library.is_low_on_room())
                .then_some(Notice::StorageLow),
            (library.has_unreadable() && library.is_read())
                .then_some(Notice::Unreadable { damaged, newer }),
        ];
        let posted = self.notices.posted.iter().map(|notice| match notice {
            Notice::UpdateReady if !is_saved || library.has_unsaved_work() => {
                Notice::UpdateWhileUnsaved
            }
            notice => notice.clone(),
        });
        derived.into_iter().flatten().chain(posted).collect()
    }

    pub(super) fn shown_notices(&self) -> Vec<Notice> {
        let mut notices = self.current_notices();
        let is_home = self.scenes.top().is_none();
        notices.retain(|notice| {
            !self.notices.dismissed.contains(notice)
                && (is_home || !matches!(notice, Notice::StorageAtRisk))
        });
        notices
    }
}
