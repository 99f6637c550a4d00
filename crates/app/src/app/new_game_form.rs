//! What the New game form opens on.

use longhouse_rules::{Family, Side};

use super::App;
use crate::{
    game::{
        setup::{Habits, Setup},
        table::Company,
    },
    progress::stats::Stats,
    scene::Scene,
};

pub struct FormDefaults {
    pub family: Family,
    /// By family.
    pub setups: [Setup; 2],
    pub habits: Habits,
    pub company: Company,
    pub stats: Stats,
    /// Whether the game is to start from the position on the board.
    pub is_set_up: bool,
    /// The side that Random gives this time.
    pub random_side: Side,
}

impl App {
    pub fn new_game_form(&mut self) -> FormDefaults {
        let (variant, family) = (self.variant(), self.variant().family());
        let mut setups = [Family::Tafl, Family::RuinLink].map(|family| self.setup(family));
        let is_set_up = self.scenes.top().is_some_and(Scene::starts_games_from_its_board);
        if is_set_up {
            setups[family as usize].game = variant;
        }
        let (habits, stats) = (self.habits(), self.all_stats());
        let random_side = self.profile.random_side();
        let company = self.profile.company();
        FormDefaults { family, setups, habits, company, stats, is_set_up, random_side }
    }
}
