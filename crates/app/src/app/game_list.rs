//! My games: which games it lists, in which section, and in what order.

use longhouse_rules::Variant;

use super::App;
use crate::{
    saved::{Awaiting, SavedGame},
    wording::games::searchable_names,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    ByLink,
    Unfinished,
    Analyses,
    Finished,
}

pub struct GameFilter {
    pub variant: Option<Variant>,
    /// Each of its words has to be in one of the game's names.
    pub search: String,
    /// Takes case and accents out of a text. The platform has the tables for that.
    pub fold: fn(&str) -> String,
}

impl App {
    /// The latest first. A result whose moves are gone is left out: its row would have no button.
    pub fn listed_games(&self) -> Vec<SavedGame> {
        let games = self.games_and_analyses().into_iter();
        games.filter(|game| game.can_be_deleted()).cloned().collect()
    }
}

impl Section {
    fn of(game: &SavedGame) -> Self {
        match game.awaiting() {
            Some(_) => Self::ByLink,
            None if game.is_analysis() => Self::Analyses,
            None if game.ending().is_none() => Self::Unfinished,
            None => Self::Finished,
        }
    }
}

impl GameFilter {
    /// The indices of a section's games that pass. Those that wait for the player come first.
    pub fn select(&self, section: Section, games: &[SavedGame]) -> Vec<usize> {
        let (search, mut selected) = ((self.fold)(&self.search), Vec::new());
        for awaiting in
            [Some(Awaiting::Sending), Some(Awaiting::Move), Some(Awaiting::Answer), None]
        {
            for (index, game) in games.iter().enumerate() {
                let is_in_turn = game.awaiting() == awaiting && Section::of(game) == section;
                if is_in_turn && self.passes(game, &search) {
                    selected.push(index);
                }
            }
        }
        selected
    }

    fn passes(&self, game: &SavedGame, folded_search: &str) -> bool {
        let is_named = || {
            let names = (self.fold)(&searchable_names(game));
            folded_search.split(' ').all(|word| names.contains(word))
        };
        self.variant.is_none_or(|variant| variant == game.variant())
            && (folded_search.is_empty() || is_named())
    }
}
