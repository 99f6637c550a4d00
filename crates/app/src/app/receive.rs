//! Stored games, links, records and backups being brought in, and what is said of each.

use longhouse_rules::{Game, Side};

use super::App;
use crate::{
    game::setup::Setup,
    interface::event::Effect,
    profile::Arrival,
    saved::{self, Backup, GameId},
    scene::{AnalysisScene, ContradictionScene},
    share::{
        link::{Link, Place},
        reading::Reading,
    },
    wording,
};

impl App {
    pub(super) fn open(&mut self, id: &GameId) {
        if let Some(analysis) = self.profile.open_analysis(id) {
            self.start_scene(AnalysisScene::new(analysis));
        } else if self.with_profile(|profile| profile.open(id)) {
            self.effects.push(Effect::CloseDialogs);
        } else {
            self.answer(wording::notices::CANNOT_OPEN);
        }
    }

    pub(super) fn invite(&mut self, Setup { game, side, .. }: Setup, names: &[String; 2]) {
        let names = Side::BOTH.map(|seat| saved::name(&names[usize::from(seat != side)]));
        self.with_profile(|profile| profile.invite(Game::new(game), !side, names));
    }

    pub(super) fn follow_link(&mut self, fragment: &str) {
        if let Err(cause) = self.open_fragment(fragment) {
            self.notices.post_about_game(cause);
        }
    }

    fn open_fragment(&mut self, fragment: &str) -> Result<(), String> {
        match Place::parse(fragment, self.variant().family()) {
            Some(place) => self.visit(place),
            None => self.open_link(
                Link::parse(fragment).map_err(|error| wording::notices::bad_link(&error))?,
            ),
        }
        Ok(())
    }

    pub(super) fn open_link(&mut self, link: Link) {
        self.effects.push(Effect::CloseDialogs);
        match self.with_profile(|profile| profile.open_link(link.clone())) {
            Arrival::Opened => {}
            Arrival::Extended => self.animate_last_turn(),
            Arrival::Outdated(ply) => {
                self.show_ply(ply);
                self.say(wording::play::outdated_link());
            }
            Arrival::Own => self.say(wording::friends::own_link(self.profile.play())),
            Arrival::OtherSide => {
                self.animate_last_turn();
                self.say(wording::friends::other_side(self.profile.play()));
            }
            Arrival::Crossed => self.say(wording::friends::crossed(self.profile.play())),
            Arrival::Old => self.say(wording::friends::old_link(self.profile.play())),
            Arrival::Contradicts(plies) => self.start_scene(ContradictionScene { link, plies }),
            Arrival::Branched => self.notices.post_about_game(wording::notices::LINK_BRANCHED),
        }
    }

    pub(super) fn import(&mut self, reading: Reading) {
        match reading {
            Reading::Link(fragment) => {
                self.open_fragment(&fragment).unwrap_or_else(|cause| self.answer(cause))
            }
            Reading::Game(json, notices) => {
                match self.with_profile(|profile| profile.import(&json)) {
                    Some(()) => {
                        notices.into_iter().for_each(|notice| self.notices.post_about_game(notice));
                        self.effects.push(Effect::CloseDialogs);
                    }
                    None => self.answer(wording::notices::CANNOT_OPEN),
                }
            }
            Reading::Refused(cause) => self.answer(cause),
        }
    }

    pub(super) fn restore(&mut self, text: &str) {
        self.oversized_backup = None;
        match Backup::parse(text) {
            Ok(backup) if self.try_restoring(&backup, 0) => {}
            Ok(backup) => {
                let can_shrink = !self.profile.library.spare_move_lists(&backup).is_empty();
                self.oversized_backup = can_shrink.then_some(backup);
                self.answer(wording::storage::NO_ROOM);
            }
            Err(error) => self.answer(wording::storage::refused(error)),
        }
    }

    /// Leaves out a quarter of the backup's spare move lists after another, until the rest fits.
    pub(super) fn restore_shortened(&mut self) {
        let Some(backup) = self.oversized_backup.take() else { return };
        let spare = self.profile.library.spare_move_lists(&backup);
        let mut counts = (1..=4).map(|quarters| (spare.len() * quarters).div_ceil(4));
        if !counts.any(|count| self.try_restoring(&backup.without_moves_of(&spare[..count]), count))
        {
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
