//! How each game is trained.

use longhouse_rules::{Mode, Variant};

#[derive(Clone, Copy)]
pub struct Recipe {
    pub variant: Variant,
    /// The length of the run that made the committed weights.
    pub generations: u32,
    /// The games played in each generation.
    pub games: u32,
    /// The nodes searched for each legal move, once the network is good enough to deserve them.
    pub effort: u64,
    /// The share of games that begin in the middle of an earlier one.
    pub restarts: f64,
    /// The share of those in which the defenders are given most of a fort.
    pub forts: f64,
    /// The share of a position's target that comes from the rest of the game, not from its search.
    pub lambda: f32,
    /// What is left of a lead for each ply that it takes to cash in, so a winner does not drift.
    pub discount: f32,
    pub max_plies: usize,
}

/// The effort grows from half to full over this many generations.
const WARM_UP: u64 = 60;

impl Recipe {
    pub fn of(variant: Variant) -> Self {
        let (generations, games, effort) = match variant {
            Variant::Copenhagen => (70, 256, 8),
            Variant::Brandubh => (50, 1024, 20),
            Variant::Destroy8 => (121, 128, 12),
            Variant::Destroy10 => (100, 64, 8),
            Variant::Destroy12 => (70, 48, 7),
            Variant::Flip8 => (60, 192, 12),
            Variant::Flip10 => (60, 128, 9),
            Variant::Flip12 => (46, 96, 8),
        };
        let (restarts, lambda, discount, max_plies) = match (variant, variant.mode()) {
            (_, Some(Mode::Destroy)) => (0.3, 0.85, 0.999, 600),
            (_, Some(Mode::Flip)) => (0.0, 0.8, 1.0, 144),
            (Variant::Copenhagen, None) => (0.5, 0.9, 0.998, 300),
            (_, None) => (0.6, 0.8, 0.995, 120),
        };
        let forts = if variant == Variant::Copenhagen { 0.5 } else { 0.0 };
        Self { variant, generations, games, effort, restarts, forts, lambda, discount, max_plies }
    }

    /// The final lead in RuinLink that counts as odds of e to 1. A margin teaches more than a bare
    /// win, but on the large Destroy boards it must not drown out the win itself.
    pub fn clear_lead(&self) -> f32 {
        match self.variant {
            Variant::Destroy10 | Variant::Destroy12 => 3.0,
            variant => f32::from(variant.size()).powi(2) / 10.0,
        }
    }

    pub fn effort_in(&self, generation: u32) -> u64 {
        self.effort * (WARM_UP + u64::from(generation).min(WARM_UP)) / (2 * WARM_UP)
    }
}
