//! A tree as a list of lines, which is how it is stored, written and shown.

use serde::{Deserialize, Serialize};

use super::{NodeId, Tree, TreeError};
use crate::{Game, Move};

/// A line that leaves another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation {
    /// The line that it leaves: 0 for the main one, or an earlier variation, counting from 1.
    pub leaves: usize,
    /// How many plies of the game come before its first move.
    pub after: usize,
    pub moves: Vec<Move>,
    /// Each with the number of plies of the game before it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<(usize, String)>,
}

/// The main line or a variation, as nodes of its tree.
pub struct Branch {
    /// The index of the branch that it leaves.
    pub leaves: usize,
    /// How many variations it lies within, itself included.
    pub nesting: usize,
    /// The node before its first move.
    pub fork: NodeId,
    pub nodes: Vec<NodeId>,
}

impl Tree {
    /// The tree of a game with its comments and variations, at the end of the game.
    pub fn of(
        game: &Game,
        comments: &[(usize, String)],
        variations: &[Variation],
    ) -> Result<Self, TreeError> {
        let mut tree = Self::new(*game.start());
        let mut lines = vec![(0, tree.add_line(&Vec::from_iter(game.moves()), comments)?)];
        let end = tree.current();
        for Variation { leaves, after, moves, comments } in variations {
            let fork =
                lines.get(*leaves).and_then(|(from, line)| line.get(after.checked_sub(*from)?));
            tree.go_to(*fork.ok_or(TreeError::Unattached)?);
            lines.push((*after, tree.add_line(moves, comments)?));
        }
        tree.go_to(end);
        Ok(tree)
    }

    /// Returns the node that the line leaves, and then the nodes of its moves.
    fn add_line(
        &mut self,
        moves: &[Move],
        comments: &[(usize, String)],
    ) -> Result<Vec<NodeId>, TreeError> {
        let (first_ply, mut line) = (self.game.plies(), vec![self.current()]);
        for &mv in moves {
            self.play(mv)?;
            line.push(self.current());
        }
        for (ply, text) in comments {
            if let Some(&node) = ply.checked_sub(first_ply).and_then(|index| line.get(index)) {
                self.go_to(node);
                self.add_comment(text);
            }
        }
        self.go_to(line[moves.len()]);
        Ok(line)
    }

    /// The main line, and then each variation followed by those that leave it.
    pub fn branches(&self) -> Vec<Branch> {
        self.branches_beside(usize::MAX)
    }

    /// As [`branches`](Self::branches), with the main line cut at `plies` and the rest a variation.
    pub(crate) fn branches_beside(&self, plies: usize) -> Vec<Branch> {
        let nodes = self.continuation(Self::ROOT).take(plies).collect();
        let mut pending = vec![Branch { leaves: 0, nesting: 0, fork: Self::ROOT, nodes }];
        let mut branches = Vec::new();
        while let Some(branch) = pending.pop() {
            // The alternatives to a variation's first move belong to the line that it leaves.
            let root = (branch.nesting == 0).then_some(&Self::ROOT);
            for &fork in root.into_iter().chain(&branch.nodes).rev() {
                let goes_on = self.ply(fork) < self.ply(branch.fork) + branch.nodes.len();
                for &first in self.children(fork).iter().skip(goes_on.into()).rev() {
                    let nodes = [first].into_iter().chain(self.continuation(first)).collect();
                    let (leaves, nesting) = (branches.len(), branch.nesting + 1);
                    pending.push(Branch { leaves, nesting, fork, nodes });
                }
            }
            branches.push(branch);
        }
        branches
    }

    /// The main line with the comment on the start, and then the variations.
    pub fn lines(&self) -> Vec<Variation> {
        self.lines_beside(usize::MAX)
    }

    pub(crate) fn lines_beside(&self, plies: usize) -> Vec<Variation> {
        let line = |Branch { leaves, nesting, fork, nodes }| {
            let commented = (nesting == 0).then_some(&Self::ROOT).into_iter().chain(&nodes);
            Variation {
                leaves,
                after: self.ply(fork),
                moves: nodes.iter().filter_map(|&node| Some(self.turn(node)?.mv)).collect(),
                comments: (commented.filter(|&&node| !self.comment(node).is_empty()))
                    .map(|&node| (self.ply(node), self.comment(node).to_owned()))
                    .collect(),
            }
        };
        self.branches_beside(plies).into_iter().map(line).collect()
    }
}
