//! How a game is trained.

use longhouse_rules::Variant;

use crate::games::GameConfig;

#[derive(Clone, Copy, Debug)]
pub struct TrainingConfig {
    /// The length of a run.
    pub generations: u32,
    /// The games played in each generation.
    pub games: u32,
    /// The nodes searched for a move, besides one for each that is legal.
    pub nodes: u64,
    /// The most random noise on a move's score, in log-odds.
    pub noise: f32,
    /// The share of moves that are random, so that the network also sees what blunders lead to.
    pub blunders: f64,
    /// The share of games that begin in the middle of an earlier one.
    pub restarts: f64,
    /// The share of those in which the defenders are given most of a fort.
    pub forts: f64,
    /// The share of a position's target that comes from the rest of the game, not from its search.
    pub lambda: f32,
    /// What is left of a lead for each ply that it takes to win, so that a winner makes progress.
    pub discount: f32,
    pub max_plies: usize,
    /// Where pieces are counted, the final lead that stands for odds of e to 1. A margin teaches
    /// more than a bare win.
    pub clear_lead: Option<f32>,
}

impl TrainingConfig {
    pub fn of(variant: Variant) -> Self {
        GameConfig::of(variant).training
    }
}
