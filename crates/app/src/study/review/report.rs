//! What a review has found: all that is shown, and all that is stored.

use std::hash::Hasher;

use fnv::FnvHasher;
use longhouse_rules::Game;
use serde::{Deserialize, Serialize};

use super::Mistake;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Report {
    /// [`Side::A`](longhouse_rules::Side::A)'s, in each position that has been studied.
    pub chances: Vec<Option<u8>>,
    pub mistakes: Vec<Mistake>,
    pub good_moves: Vec<usize>,
    /// Of each side. It is the last thing to be known.
    pub accuracy: Option<[Option<u8>; 2]>,
}

impl Report {
    pub fn to_text(&self, game: &Game) -> String {
        let json = serde_json::to_string(self).expect("it has no map");
        format!("{} {json}", seal(game, &json))
    }

    pub fn from_text(game: &Game, text: &str) -> Option<Self> {
        let (_, json) = text.split_once(' ').filter(|&(it, json)| it == seal(game, json))?;
        serde_json::from_str(json).ok()
    }
}

/// A checksum of the report and the game, since the one's plies and moves have to fit the other.
fn seal(game: &Game, json: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(game.variant().id().as_bytes());
    game.positions().iter().for_each(|position| hasher.write(&position.hash().to_le_bytes()));
    hasher.write(json.as_bytes());
    hasher.finish().to_string()
}
