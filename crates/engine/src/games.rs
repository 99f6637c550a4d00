//! Each game's entry: how it is searched, what its dial measures, and how it is trained.
//!
//! A new game needs a row in [`GameConfig::of`] and its weights in `embedded.rs`. The compiler asks
//! for both.

use longhouse_rules::{Family, Side, Variant};

use crate::dial::{LOWEST, Scale};
use crate::search::Tuning;
use crate::training::TrainingConfig;

pub(crate) struct GameConfig {
    pub tuning: Tuning,
    pub dial: Scale,
    pub training: TrainingConfig,
}

impl GameConfig {
    pub fn of(variant: Variant) -> &'static Self {
        match variant {
            Variant::Copenhagen => &COPENHAGEN,
            Variant::Brandubh => &BRANDUBH,
            Variant::Destroy8 => &DESTROY_8,
            Variant::Destroy10 => &DESTROY_10,
            Variant::Destroy12 => &DESTROY_12,
            Variant::Flip8 => &FLIP_8,
            Variant::Flip10 => &FLIP_10,
            Variant::Flip12 => &FLIP_12,
        }
    }
}

// Tuning is chosen by matches, and a dial is measured by `longhouse dial`.

const COPENHAGEN: GameConfig = GameConfig {
    tuning: Tuning {
        forcing_plies: 6,
        futility_margin: 44,
        despair_margin: 64,
        base_width: 4,
        widening: 6,
        reduction: 45,
        reduction_by_rating: 0,
        correction: 80,
        extended_side: Some(Side::ATTACKERS),
    },
    dial: Scale {
        family: Family::Tafl,
        ratings: &[LOWEST, 650, 730, 830, 980, 1200, 1420, 1730, 1960, 2150, 2370, 2680, 2900],
        advantages: &[-190, -190, -190, -190, -190, -170, -120, -100, -100, -50, 0, 0, 0],
        top: 3250,
    },
    training: TrainingConfig {
        generations: 70,
        games: 256,
        effort: 8,
        restarts: 0.5,
        forts: 0.5,
        lambda: 0.9,
        discount: 0.998,
        max_plies: 300,
        clear_lead: None,
    },
};

const BRANDUBH: GameConfig = GameConfig {
    tuning: Tuning {
        forcing_plies: 4,
        futility_margin: 128,
        despair_margin: 96,
        widening: 10,
        reduction: 30,
        reduction_by_rating: 25,
        correction: 0,
        ..COPENHAGEN.tuning
    },
    dial: Scale {
        family: Family::Tafl,
        ratings: &[LOWEST, 740, 860, 1010, 1150, 1300, 1420, 1530, 1600, 1660, 1710, 1800, 1870],
        advantages: &[-110, -110, -120, -140, -160, -160, -160, -160, -160, -160, -160, -160, -160],
        top: 2000,
    },
    training: TrainingConfig {
        generations: 50,
        games: 1024,
        effort: 20,
        restarts: 0.6,
        forts: 0.0,
        lambda: 0.8,
        discount: 0.995,
        max_plies: 120,
        clear_lead: None,
    },
};

const DESTROY_8: GameConfig = GameConfig {
    tuning: Tuning {
        forcing_plies: 0,
        futility_margin: 100,
        despair_margin: 320,
        base_width: 3,
        widening: 8,
        reduction: 52,
        reduction_by_rating: 45,
        correction: 0,
        extended_side: None,
    },
    dial: Scale {
        family: Family::RuinLink,
        ratings: &[
            LOWEST, 1070, 1400, 1750, 1960, 2150, 2450, 2670, 2900, 3170, 3400, 3630, 3800, 3940,
        ],
        advantages: &[60, 60, 60, 70, 70, 80, 100, 110, 120, 120, 120, 120, 120, 120],
        top: 4200,
    },
    training: TrainingConfig {
        generations: 121,
        games: 128,
        effort: 12,
        restarts: 0.3,
        forts: 0.0,
        lambda: 0.85,
        discount: 0.999,
        max_plies: 600,
        clear_lead: Some(6.4),
    },
};

// On Destroy's large boards a margin would drown out the win itself, so a small lead counts as clear.
const DESTROY_10: GameConfig = resized(DESTROY_8, 100, 64, 8, 3.0);
const DESTROY_12: GameConfig = resized(DESTROY_8, 70, 48, 7, 3.0);

const FLIP_8: GameConfig = GameConfig {
    tuning: DESTROY_8.tuning,
    dial: Scale {
        family: Family::RuinLink,
        ratings: &[
            LOWEST, 900, 1100, 1350, 1520, 1750, 2150, 2380, 2600, 2810, 2900, 3050, 3180, 3300,
        ],
        advantages: &[55, 55, 55, 60, 70, 85, 100, 100, 100, 100, 100, 90, 90, 90],
        top: 3550,
    },
    training: TrainingConfig {
        generations: 60,
        games: 192,
        effort: 12,
        restarts: 0.0,
        forts: 0.0,
        lambda: 0.8,
        discount: 1.0,
        max_plies: 144,
        clear_lead: Some(6.4),
    },
};

const FLIP_10: GameConfig = resized(FLIP_8, 60, 128, 9, 10.0);
const FLIP_12: GameConfig = resized(FLIP_8, 46, 96, 8, 14.4);

/// Another size of a RuinLink game: it differs only in these parts of its training.
const fn resized(
    game: GameConfig,
    generations: u32,
    games: u32,
    effort: u64,
    clear_lead: f32,
) -> GameConfig {
    let clear_lead = Some(clear_lead);
    let training = TrainingConfig { generations, games, effort, clear_lead, ..game.training };
    GameConfig { training, ..game }
}
