//! The latest finished reviews, so that they need not be computed again.

use longhouse_rules::Game;

use super::Library;
use crate::{game::game_text, saved::id::GameId, study::review::Review};

/// Names the engine and the reasoning behind a review. Those of another edition are never found,
/// and make way in time. A test fails until it is changed along with either.
const EDITION: &str = "d8576378";
/// In characters.
const ROOM: usize = 40_000;

impl Library {
    pub fn review_of(&self, game: &Game) -> Option<Review> {
        let label = label(game);
        self.reviews()
            .iter()
            .find_map(|it| Review::from_text(game, it.strip_prefix(label.as_str())?))
    }

    pub fn keep_review(&mut self, game: &Game, review: &Review) {
        let Some(text) = review.to_text(game) else { return };
        let (label, mut reviews) = (label(game), self.reviews());
        let entry = format!("{label}{text}");
        self.hold_reserve();
        if entry.len() > ROOM / 2 || reviews.contains(&entry) || self.is_low_on_room() {
            return;
        }
        reviews.retain(|other| !other.starts_with(label.as_str()));
        reviews.insert(0, entry);
        loop {
            let json = serde_json::to_string(&reviews).expect("texts are plain data");
            if json.len() <= ROOM {
                return self.store.set_cache(&json);
            }
            reviews.pop();
        }
    }

    /// The latest first, each after its label.
    fn reviews(&self) -> Vec<String> {
        self.store.cache().and_then(|json| crate::json::from_text(&json)).unwrap_or_default()
    }
}

fn label(game: &Game) -> GameId {
    let (start, moves) = (game.start().to_string(), game_text::join_moves(game.moves(), " "));
    GameId::derived(&[EDITION, game.variant().id(), &start, &moves])
}
