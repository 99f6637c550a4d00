//! An analysis and its stored form. It lies beside the game that it came from, under another id.

use longhouse_rules::{Game, Position, record::MAX_NAME, tree::Tree};

use crate::{
    game::{clock::Millis, setup::Seats},
    saved::{GameId, Library, Origin, SavedGame, TITLE, comment_place},
};

pub(crate) struct Analysis {
    pub tree: Tree,
    /// As it was last read or written.
    saved: SavedGame,
    /// Changes with the tree, so that a long one is not drawn again for nothing.
    edition: u64,
}

impl Analysis {
    /// One of a start alone.
    pub fn new(id: GameId, start: Position, edition: u64) -> Self {
        let saved =
            SavedGame::new(id, &Game::from_position(start), Seats::TWO_PEOPLE, Origin::Analysis);
        Self { tree: Tree::new(start), saved, edition }
    }

    pub fn resume(saved: &SavedGame, edition: u64) -> Option<Self> {
        let tree = saved.tree().filter(|_| saved.is_analysis())?;
        Some(Self { tree, saved: saved.clone(), edition })
    }

    /// A first one of a game, with whatever its record said of it.
    pub fn of_game(id: GameId, game: &SavedGame, edition: u64) -> Option<Self> {
        let tree = game.tree()?;
        let mut analysis = Self::new(id, *tree.game().start(), edition);
        (analysis.saved.players, analysis.saved.date) = (game.players.clone(), game.date.clone());
        Some(Self { tree, ..analysis })
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn edition(&self) -> u64 {
        self.edition
    }

    /// Tells whether that changed it.
    pub fn rename(&mut self, name: &str) -> bool {
        let name: String = name.trim().chars().take(MAX_NAME).collect();
        self.saved.rewrites.note(TITLE, self.saved.title.as_deref().unwrap_or_default(), &name);
        let title = Some(name).filter(|name| !name.is_empty());
        std::mem::replace(&mut self.saved.title, title) != self.saved.title
    }

    /// At the tree's present node.
    pub fn set_comment(&mut self, text: &str) {
        let old = self.tree.comment(self.tree.current());
        self.saved.rewrites.note(&comment_place(&self.tree), old, text.trim());
        self.tree.set_comment(text);
    }

    /// Goes along a game's moves as far as there is room, and tells whether any was new.
    pub fn follow(&mut self, game: &Game) -> bool {
        self.tree.go_to(Tree::ROOT);
        let steps = game.moves().map_while(|mv| self.tree.play(mv).ok());
        steps.filter(|&is_new| is_new).count() > 0
    }

    /// Takes in what another tab or a backup has made of it. If that cannot be combined with this,
    /// this moves to the `spare` id.
    pub fn catch_up(&mut self, stored: &SavedGame, spare: GameId) {
        if *stored == self.saved {
            return;
        }
        let was_saved = self.saved.updated > 0;
        let mut both = self.tree.clone();
        match stored.tree().filter(|_| stored.is_analysis()) {
            Some(later) if was_saved && stored.descends_from(&self.saved) => {
                (self.tree, self.saved) = (later, stored.clone());
                self.follow(both.game());
            }
            Some(theirs) if both.absorb(&theirs).is_ok() => {
                (self.tree, self.saved) = (both, stored.clone());
            }
            _ => self.saved.become_copy(spare),
        }
        self.edition = self.edition.wrapping_add(1);
    }

    /// In the form of a stored game, whether or not it has been stored.
    pub fn as_game(&self) -> SavedGame {
        let mut saved = self.saved.clone();
        saved.set_tree(&self.tree);
        saved
    }

    pub fn save_to(&mut self, library: &mut Library, now: Millis) {
        self.edition = self.edition.wrapping_add(1);
        self.saved.set_tree(&self.tree);
        library.save(&mut self.saved, now);
    }
}
