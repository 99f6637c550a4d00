//! From the state to what Home shows.

use super::App;
use crate::interface::view::HomeView;

impl App {
    pub(super) fn home(&self) -> HomeView {
        HomeView { family: self.profile.play().family() }
    }
}
