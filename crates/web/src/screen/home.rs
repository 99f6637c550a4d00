//! Home.

use longhouse_app::{Event, HomeView};

pub struct Home;

impl Home {
    pub fn new(_send: fn(Event)) -> Self {
        Self
    }

    pub fn show(&mut self, _home: &HomeView) {}
}
