//! What the dialogs see of the player's library, and the games and backups that they bring in.

use longhouse_rules::{Family, Variant, record::Record};

use super::App;
use crate::{
    event::Effect,
    link::Link,
    profile::Arrival,
    records::Records,
    saved::{Backup, GameId, SavedGame, Settings},
    setup::Choices,
    wording,
};

impl App {
    /// The id of the open game.
    pub fn open_game(&self) -> &GameId {
        self.profile.play().id()
    }

    /// The settings in force.
    pub fn settings(&self) -> Settings {
        self.profile.library.settings()
    }

    /// What the New game form should show for a family.
    pub fn choices(&self, family: Family) -> Choices {
        self.profile.choices(family)
    }

    /// The stored games, the latest first. The list grows while a large store is being read.
    pub fn games(&self) -> Vec<&SavedGame> {
        self.profile.library.listed()
    }

    /// The results of those games.
    pub fn records(&self) -> Records {
        Records::of(self.profile.library.games())
    }

    /// Whether the lesson with this id has been played through.
    pub fn has_done(&self, lesson: &str) -> bool {
        self.profile.library.progress().has_done(lesson)
    }

    /// Changes when the games, records, lessons done or settings do. `None` while still reading.
    pub fn store_revision(&self) -> Option<u64> {
        self.profile.library.is_read().then(|| self.profile.library.revision())
    }

    /// Everything that can be read, whether or not the store has taken it.
    pub fn backup(&mut self) -> Backup {
        self.profile.library.backup()
    }

    pub(super) fn open(&mut self, id: &GameId) {
        if self.with_profile(|profile| profile.open(id)) {
            self.effects.push(Effect::CloseDialogs);
        } else {
            self.answer(wording::notices::CANNOT_OPEN);
        }
    }

    pub(super) fn follow_link(&mut self, fragment: &str) {
        match Link::parse(fragment) {
            Ok(link) => self.open_link(link),
            Err(error) => self.notices.post_about_game(wording::notices::bad_link(&error)),
        }
    }

    fn open_link(&mut self, link: Link) {
        self.effects.push(Effect::CloseDialogs);
        match self.with_profile(|profile| profile.open_link(link)) {
            Arrival::Opened => {}
            Arrival::Extended => self.animate_last_turn(),
            Arrival::Outdated(ply) => {
                self.show_ply(ply);
                self.say(wording::play::outdated_link());
            }
            Arrival::Branched => self.notices.post_about_game(wording::notices::LINK_BRANCHED),
        }
    }

    pub(super) fn import(&mut self, text: &str, assumed: Option<Variant>) {
        // An installed page has no address bar, so a friend's link is pasted here.
        let pasted_link =
            text.split_whitespace().find_map(|word| Some(&word[word.find("#game=")?..]));
        if let Some(fragment) = pasted_link.filter(|_| !text.contains('[')) {
            return match Link::parse(fragment) {
                Ok(link) => self.open_link(link),
                Err(error) => self.answer(wording::notices::bad_link(&error)),
            };
        }
        let mut record = match Record::parse(text, assumed) {
            Ok(record) => record,
            Err(error) => return self.answer(error.to_string()),
        };
        let notices = std::mem::take(&mut record.notices);
        self.with_profile(|profile| profile.import(record));
        notices.iter().for_each(|notice| self.notices.post_about_game(notice.to_string()));
        self.effects.push(Effect::CloseDialogs);
    }

    pub(super) fn restore(&mut self, text: &str) {
        self.oversized_backup = None;
        match Backup::parse(text) {
            Ok(backup) if self.try_restoring(&backup, 0) => {}
            Ok(backup) => {
                self.oversized_backup = Some(backup).filter(|backup| backup.move_lists() > 0);
                self.answer(wording::storage::NO_ROOM);
            }
            Err(error) => self.answer(wording::storage::refused(error)),
        }
    }

    /// Leaves out a quarter of the backup's move lists after another, until the rest fits.
    pub(super) fn restore_shortened(&mut self) {
        let Some(backup) = self.oversized_backup.take() else { return };
        let mut counts = (1..=4).map(|quarters| (backup.move_lists() * quarters).div_ceil(4));
        if !counts.any(|dropped| self.try_restoring(&backup.shortened(dropped), dropped)) {
            self.answer(wording::storage::NO_ROOM_AT_ALL);
        }
    }

    fn try_restoring(&mut self, backup: &Backup, shortened: usize) -> bool {
        let restored = self.with_profile(|profile| profile.restore(backup));
        restored.map(|it| self.answer(wording::storage::restored(backup, &it, shortened))).is_some()
    }

    fn answer(&mut self, text: impl Into<String>) {
        self.effects.push(Effect::Answer(text.into()));
    }
}
