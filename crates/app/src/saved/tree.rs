//! A stored game's variations, and analyses, which are stored as games that never count.

use longhouse_rules::{
    Game,
    tree::{NodeId, Tree},
};

use super::{
    game::{Origin, SavedGame},
    rewrites::TITLE,
};
use crate::game::{ending::Ending, game_text};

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

    /// One analysis with all that either has, unless that is more than a tree holds. A text that one
    /// has replaced does not come back from the other.
    pub(super) fn with_tree_of(&self, other: &Self) -> Option<Self> {
        let (mut ours, mut theirs) = (self.tree()?, other.tree()?);
        let our_old = self.comments_outdated_by(other, &mut ours);
        let their_old = other.comments_outdated_by(self, &mut theirs);
        clear_comments(&mut ours, &our_old, &their_old);
        clear_comments(&mut theirs, &their_old, &our_old);
        ours.absorb(&theirs).ok()?;

        let mut both = self.clone();
        both.set_tree(&ours);
        both.title = self.title_beside(other).or(other.title_beside(self)).cloned();
        both.rewrites.0.absorb(&other.rewrites.0);
        Some(both)
    }

    /// Each as its node in this version's `tree`, and its place.
    fn comments_outdated_by(&self, other: &Self, tree: &mut Tree) -> Vec<(NodeId, String)> {
        let (mut outdated, mut pending) = (Vec::new(), vec![Tree::ROOT]);
        while let Some(node) = pending.pop() {
            pending.extend_from_slice(tree.children(node));
            if !tree.comment(node).is_empty() {
                tree.go_to(node);
                let place = comment_place(tree);
                if other.rewrites.outdates(&self.rewrites, &place, tree.comment(node)) {
                    outdated.push((node, place));
                }
            }
        }
        outdated
    }

    fn title_beside(&self, other: &Self) -> Option<&String> {
        self.title.as_ref().filter(|title| !other.rewrites.outdates(&self.rewrites, TITLE, title))
    }
}

/// Of the comment at the tree's present node.
pub(crate) fn comment_place(tree: &Tree) -> String {
    game_text::join_moves(tree.game().moves(), " ")
}

/// Where each version has replaced the other's text, neither is the later, and both stay.
fn clear_comments(tree: &mut Tree, outdated: &[(NodeId, String)], theirs: &[(NodeId, String)]) {
    for (node, place) in outdated {
        if theirs.iter().all(|(_, other)| other != place) {
            tree.go_to(*node);
            tree.set_comment("");
        }
    }
}
