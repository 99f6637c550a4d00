//! A stored game's variations, and analyses, which are stored as games that never count.

use longhouse_rules::{Game, tree::Tree};

use super::game::{Origin, SavedGame};
use crate::game::ending::Ending;

impl SavedGame {
    /// Whether it is an analysis, and no game.
    pub fn is_analysis(&self) -> bool {
        self.origin == Origin::Analysis
    }

    /// Its moves with their comments and variations, if they are all legal.
    pub(crate) fn tree(&self) -> Option<Tree> {
        Tree::of(&self.replay()?, &self.comments, &self.variations).ok()
    }

    pub(crate) fn set_tree(&mut self, tree: &Tree) {
        let (mut lines, mut game) = (tree.lines(), Game::from_position(*tree.game().start()));
        let main = lines.remove(0);
        for mv in main.moves {
            game.play(mv).expect("every move in a tree is legal");
        }
        self.set_game(&game);
        self.ending = Ending::of(&game, None);
        (self.comments, self.variations) = (main.comments, lines);
    }

    /// One analysis with all that either has, unless that is more than a tree holds.
    pub(super) fn with_tree_of(&self, other: &Self) -> Option<Self> {
        let (mut tree, mut both) = (self.tree()?, self.clone());
        tree.absorb(&other.tree()?).ok()?;
        both.set_tree(&tree);
        both.title = self.title.clone().or_else(|| other.title.clone());
        Some(both)
    }
}
