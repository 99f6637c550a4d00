//! What a review and an analysis add to the board.

use longhouse_rules::{Move, Piece, Side, Square, tree::Tree};

use crate::{
    game::game_clocks::GameClocks,
    study::review::{Mistake, Review},
};

#[derive(Clone, Debug)]
pub struct ReviewView<'a> {
    pub review: &'a Review,
    /// The move that the list and the graph point at.
    pub chosen_ply: usize,
    /// The side whose mistakes are the player's, if the other's are the computer's.
    pub own_side: Option<Side>,
    /// Of a mistake: what it allows, and what was better.
    pub lines: Vec<LineButton>,
    /// Whether no move is chosen, as when the review opens.
    pub is_summary: bool,
    pub accuracy: Vec<Accuracy>,
    pub moments: Vec<Moment>,
    pub clocks: Option<&'a GameClocks>,
}

/// How well one side played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accuracy {
    pub name: String,
    pub piece: Piece,
    pub percent: u8,
    /// Whether the side is the one player's at this device.
    pub is_own: bool,
}

/// A move that mattered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The ply after it.
    pub ply: usize,
    pub grade: Tint,
    /// The name and piece of whoever made it, where both players' moments are listed.
    pub player: Option<(String, Piece)>,
    /// Such as `Move 4`.
    pub number: String,
    pub title: &'static str,
    /// In points of winning chances, such as `−12`.
    pub cost: String,
}

impl ReviewView<'_> {
    /// In per cent: the player's, or in a game between two people, the attackers' or White's.
    pub fn chance(&self, ply: usize) -> Option<u8> {
        self.review.chance(ply, self.own_side.unwrap_or(Side::A))
    }

    /// Whether a person made it, and not the computer.
    pub fn is_own(&self, mistake: &Mistake) -> bool {
        self.own_side.is_none_or(|side| side == mistake.side)
    }
}

#[derive(Clone, Debug)]
pub struct AnalysisView<'a> {
    /// Empty until the player gives it one.
    pub name: &'a str,
    /// Its moves, and the one shown.
    pub tree: &'a Tree,
    /// Changes whenever its moves or comments do.
    pub edition: u64,
    pub engine: EngineView,
    /// The engine's best lines.
    pub lines: Vec<LineButton>,
}

/// What a colour stands for, on the board and beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Advice,
    Good,
    Mistake,
    Blunder,
    Drawn,
}

impl Tint {
    pub(crate) fn of(mistake: &Mistake) -> Self {
        if mistake.is_blunder { Self::Blunder } else { Self::Mistake }
    }
}

/// An arrow on the board, or a ring if it ends where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    pub tint: Tint,
}

impl Arrow {
    /// The way that a move goes.
    pub fn of(mv: Move, tint: Tint) -> Self {
        let [from, to] = mv.ends();
        Self { from, to, tint }
    }
}

/// A line of play, as a button that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineButton {
    /// Such as `Better` or `62%`.
    pub label: String,
    /// As they are listed.
    pub moves: Vec<String>,
    /// How many of them the board shows.
    pub steps: usize,
    /// That of its arrow, if it has one.
    pub tint: Option<Tint>,
}

/// The engine's view of the position shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineView {
    /// The first side's, in per cent, once there is an answer.
    pub chance: Option<u8>,
    /// The same in words, or why there is none.
    pub caption: String,
    /// What its button does.
    pub switch: &'static str,
}
