//! A game with its variations and comments, and a place in it.

mod variation;

use thiserror::Error;
pub use variation::{Branch, Variation};

use crate::{Game, Move, Position, Refusal, Turn, record::MAX_MOVES};

/// The most variations that a tree holds.
pub const MAX_VARIATIONS: usize = 1_000;
/// The most that may lie one within another.
pub const MAX_NESTING: usize = 30;

/// A move's place in a [`Tree`]. It lasts until the move is deleted.
pub type NodeId = usize;

/// Why a tree cannot take a move, as a clause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum TreeError {
    #[error(transparent)]
    Illegal(#[from] Refusal),
    #[error("it begins where no line leads")]
    Unattached,
    #[error("one of its moves is mistyped")]
    Unreadable,
    #[error(
        "a game can have {},000 variations, nested {MAX_NESTING} deep, and {},000 moves in all",
        MAX_VARIATIONS / 1000,
        MAX_MOVES / 1000
    )]
    TooLarge,
}

/// Every move in it is legal. After any move, the first continuation is the main one.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// From the root to the present node.
    path: Vec<NodeId>,
    /// The moves of that path.
    game: Game,
    variations: usize,
}

#[derive(Clone, Debug, Default)]
struct Node {
    /// `None` at the root.
    turn: Option<Turn>,
    ply: usize,
    parent: NodeId,
    children: Vec<NodeId>,
    comment: String,
}

impl Tree {
    pub const ROOT: NodeId = 0;

    pub fn new(start: Position) -> Self {
        let (nodes, game) = (vec![Node::default()], Game::from_position(start));
        Self { nodes, path: vec![Self::ROOT], game, variations: 0 }
    }

    /// The moves that lead to the present node.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn current(&self) -> NodeId {
        self.path[self.game.plies()]
    }

    /// The move that leads to a node, unless it is the root.
    pub fn turn(&self, node: NodeId) -> Option<&Turn> {
        self.nodes[node].turn.as_ref()
    }

    /// How many moves lead to a node.
    pub fn ply(&self, node: NodeId) -> usize {
        self.nodes[node].ply
    }

    /// The node before. The root is its own.
    pub fn parent(&self, node: NodeId) -> NodeId {
        self.nodes[node].parent
    }

    /// The moves that follow a node, the main one first.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node].children
    }

    /// A move and its alternatives. The root has none.
    pub fn siblings(&self, node: NodeId) -> &[NodeId] {
        if node == Self::ROOT { &[] } else { self.children(self.parent(node)) }
    }

    /// The main continuation after a node, to its end.
    pub fn continuation(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let next = |&node: &NodeId| self.children(node).first().copied();
        std::iter::successors(next(&node), next)
    }

    /// The comment after a node's move, or an empty string.
    pub fn comment(&self, node: NodeId) -> &str {
        &self.nodes[node].comment
    }

    /// How many variations the present node lies within.
    pub fn nesting(&self) -> usize {
        self.path.windows(2).filter(|pair| self.children(pair[0])[0] != pair[1]).count()
    }

    pub fn set_comment(&mut self, text: &str) {
        let node = self.current();
        text.trim().clone_into(&mut self.nodes[node].comment);
    }

    /// Adds a line to the present node's comment.
    pub fn add_comment(&mut self, text: &str) {
        let (node, text) = (self.current(), text.trim());
        let comment = &mut self.nodes[node].comment;
        if !comment.is_empty() && !text.is_empty() {
            comment.push('\n');
        }
        comment.push_str(text);
    }

    /// Makes a node the present one. One that the tree never had is ignored.
    pub fn go_to(&mut self, node: NodeId) {
        if node >= self.nodes.len() {
            return;
        }
        let (mut shared, mut missing) = (node, Vec::new());
        while self.path.get(self.ply(shared)) != Some(&shared) {
            if !self.siblings(shared).contains(&shared) {
                return;
            }
            missing.push(shared);
            shared = self.parent(shared);
        }
        self.game.truncate(self.ply(shared));
        self.path.truncate(self.ply(shared) + 1);
        for node in missing.into_iter().rev() {
            let mv = self.turn(node).expect("only the root has no move").mv;
            self.game.play(mv).expect("every move in the tree is legal");
            self.path.push(node);
        }
    }

    /// Plays a move from the present node, adding it if it is new. Returns whether it was.
    pub fn play(&mut self, mv: Move) -> Result<bool, TreeError> {
        let parent = self.current();
        let is_it = |&child: &NodeId| self.turn(child).is_some_and(|turn| turn.mv == mv);
        if let Some(known) = self.children(parent).iter().copied().find(is_it) {
            self.go_to(known);
            return Ok(false);
        }
        let is_variation = !self.children(parent).is_empty();
        let lacks_room = || self.variations == MAX_VARIATIONS || self.nesting() == MAX_NESTING;
        if self.nodes.len() > MAX_MOVES || (is_variation && lacks_room()) {
            return Err(TreeError::TooLarge);
        }
        let (turn, node) = (Some(self.game.play(mv)?.clone()), self.nodes.len());
        self.nodes.push(Node { turn, ply: self.game.plies(), parent, ..Node::default() });
        self.nodes[parent].children.push(node);
        self.path.push(node);
        self.variations += usize::from(is_variation);
        Ok(true)
    }

    /// Makes the way to the present node the main line.
    pub fn promote(&mut self) -> Result<(), TreeError> {
        let mut promoted = self.clone();
        for pair in self.path.windows(2) {
            let children = &mut promoted.nodes[pair[0]].children;
            children.retain(|&child| child != pair[1]);
            children.insert(0, pair[1]);
        }
        // The old main line takes its own variations one deeper.
        if promoted.branches().iter().any(|branch| branch.nesting > MAX_NESTING) {
            return Err(TreeError::TooLarge);
        }
        *self = promoted;
        Ok(())
    }

    /// Deletes the present move with all that follows it, and goes back.
    pub fn delete(&mut self) {
        let (node, parent) = (self.current(), self.parent(self.current()));
        self.go_to(parent);
        self.nodes[parent].children.retain(|&child| child != node);
        self.variations = self.branches().len() - 1;
    }

    /// Adds all that another tree of the same start has, and stays where it is.
    pub fn absorb(&mut self, other: &Self) -> Result<(), TreeError> {
        if self.game.start() != other.game.start() {
            return Err(TreeError::Unattached);
        }
        let (place, mut pending) = (self.current(), vec![(Self::ROOT, Self::ROOT)]);
        while let Some((parent, theirs)) = pending.pop() {
            self.go_to(parent);
            if let Some(turn) = other.turn(theirs) {
                self.play(turn.mv)?;
            }
            match (self.comment(self.current()), other.comment(theirs)) {
                (ours, comment) if ours.contains(comment) => {}
                (ours, comment) if comment.contains(ours) => self.set_comment(comment),
                (_, comment) => self.add_comment(comment),
            }
            pending.extend(other.children(theirs).iter().rev().map(|&next| (self.current(), next)));
        }
        self.go_to(place);
        Ok(())
    }
}
