//! Notices, each with its way out.

use gloo_events::EventListener;
use longhouse_app::{Event, Notice, StoreError};

use crate::{
    board::focus,
    browser::install::{self, Way},
    ui::dom::{self, ElementExt},
};

pub struct Notices {
    send: fn(Event),
    /// Each with the listener of its Dismiss button.
    shown: Vec<(Notice, EventListener)>,
}

impl Notices {
    pub fn new(send: fn(Event)) -> Self {
        Self { send, shown: Vec::new() }
    }

    fn add(&mut self, notice: &Notice) {
        let item = dom::instantiate("#notice");
        item.find("p").set_text(&notice.to_string());
        let remedy = match notice {
            Notice::UpdateReady => Some("#update-remedy"),
            Notice::ComputerFailed(_) | Notice::ComputerFailedWhileUnsaved(_) => {
                Some("#computer-remedy")
            }
            Notice::DeletedGame(_) => Some("#deleted-remedy"),
            Notice::NotLoaded { .. } => Some("#fetch-remedy"),
            Notice::NotSaving(StoreError::Blocked) | Notice::StorageAtRisk => {
                Some("#backup-remedy")
            }
            Notice::NotSaving(StoreError::Full) | Notice::StorageLow => Some("#room-remedy"),
            _ => None,
        };
        let install =
            install::way().filter(|_| *notice == Notice::StorageAtRisk).map(|way| match way {
                Way::Prompt => "#install-remedy",
                Way::ByHand => "#install-steps-remedy",
            });
        for remedy in remedy.into_iter().chain(install) {
            item.find(".remedy").add(&dom::instantiate(remedy));
        }
        if let Notice::NotLoaded { fragment, .. } = notice {
            item.find("[data-visit]").set("data-visit", fragment);
        }
        let (send, dismiss) = (self.send, Event::Dismiss(notice.clone()));
        let listener = EventListener::new(&item.find("[data-dismiss]"), "click", move |_| {
            focus::board();
            send(dismiss.clone());
        });
        dom::find("#notices").add(&item);
        self.shown.push((notice.clone(), listener));
    }

    pub fn show(&mut self, notices: &[Notice]) {
        if !self.shown.iter().map(|(notice, _)| notice).eq(notices) {
            self.shown.clear();
            dom::find("#notices").clear();
            notices.iter().for_each(|notice| self.add(notice));
        }
    }
}
