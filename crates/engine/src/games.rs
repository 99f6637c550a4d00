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
            Variant::Tablut => &TABLUT,
            Variant::Tawlbwrdd => &TAWLBWRDD,
            Variant::Fetlar => &FETLAR,
            Variant::SeaBattle => &SEA_BATTLE,
            Variant::Brandubh2 => &BRANDUBH_2,
            Variant::Destroy8 => &DESTROY_8,
            Variant::Destroy10 => &DESTROY_10,
            Variant::Destroy12 => &DESTROY_12,
            Variant::Flip8 => &FLIP_8,
            Variant::Flip10 => &FLIP_10,
            Variant::Flip12 => &FLIP_12,
        }
    }
}

// Tuning is chosen by matches, and docs/developers/strength.md says how a dial is rated.

const COPENHAGEN: GameConfig = GameConfig {
    tuning: Tuning {
        forcing_plies: 6,
        futility_margin: 44,
        despair_margin: 64,
        base_width: 3,
        widening: 6,
        reduction: 45,
        reduction_by_rating: 0,
        correction: 80,
        extended_side: Some(Side::ATTACKERS),
    },
    dial: Scale {
        family: Family::Tafl,
        marks: &[LOWEST, 1200],
        top: 3890,
        ratings: &[460, 730, 790, 850, 1130, 1260, 1515, 1770, 2215, 2470, 2900, 3200, 3350, 3500],
        // Attackers who seldom lapse seal the corners, and no beginner gets the king out.
        lapses: [280, 0],
        advantages: &[
            (LOWEST, -190),
            (980, -190),
            (1200, -170),
            (1420, -120),
            (1730, -100),
            (1960, -100),
            (2150, -50),
            (2370, 0),
        ],
    },
    training: TrainingConfig {
        generations: 30,
        games: 256,
        nodes: 1000,
        noise: 0.1,
        blunders: 0.0,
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
        base_width: 4,
        widening: 10,
        reduction: 30,
        reduction_by_rating: 25,
        correction: 0,
        ..COPENHAGEN.tuning
    },
    dial: Scale {
        family: Family::Tafl,
        marks: &[LOWEST, 1300],
        top: 2050,
        ratings: &[
            600, 790, 905, 1010, 1230, 1290, 1370, 1460, 1560, 1680, 1760, 1840, 1920, 1970, 2010,
        ],
        lapses: [130, 130],
        advantages: &[(LOWEST, -110), (740, -110), (860, -120), (1010, -140), (1150, -160)],
    },
    training: TrainingConfig {
        generations: 50,
        games: 1024,
        nodes: 600,
        noise: 0.1,
        blunders: 0.04,
        restarts: 0.6,
        forts: 0.0,
        lambda: 0.8,
        discount: 0.995,
        max_plies: 120,
        clear_lead: None,
    },
};

const TABLUT: GameConfig = GameConfig {
    tuning: Tuning { correction: 80, ..BRANDUBH.tuning },
    dial: Scale {
        family: Family::Tafl,
        marks: &[LOWEST, 1500],
        top: 2750,
        ratings: &[600, 770, 820, 1120, 1440, 1580, 1640, 1830, 2010, 2130, 2260, 2350, 2460, 2550],
        lapses: [70, 150],
        advantages: &[(LOWEST, -120), (900, -120), (1200, -70), (1500, -100), (2300, -150)],
    },
    training: TrainingConfig {
        generations: 120,
        games: 512,
        nodes: 400,
        noise: 0.1,
        blunders: 0.02,
        restarts: 0.5,
        forts: 0.0,
        lambda: 0.85,
        discount: 0.997,
        max_plies: 200,
        clear_lead: None,
    },
};

const TAWLBWRDD: GameConfig = GameConfig {
    tuning: COPENHAGEN.tuning,
    dial: Scale {
        family: Family::Tafl,
        marks: &[LOWEST, 1500],
        top: 3600,
        ratings: &[600, 760, 780, 1100, 1440, 1600, 1680, 1920, 2180, 2340, 2420, 2640, 2990, 3200],
        lapses: [60, 110],
        advantages: &[(LOWEST, -70), (900, -70), (1100, 0), (1500, 0), (1900, -65), (3100, -35)],
    },
    ..TABLUT
};

// It trains with half-built forts too: they no longer win, but they can hold out for a draw.
const FETLAR: GameConfig = GameConfig {
    dial: Scale {
        family: Family::Tafl,
        marks: &[LOWEST, 1400],
        top: 2800,
        ratings: &[
            600, 1020, 1100, 1160, 1370, 1440, 1510, 1670, 1830, 1980, 2200, 2370, 2550, 2610,
        ],
        lapses: [200, 220],
        advantages: &[(LOWEST, -130), (900, -190), (1300, -110), (1700, -60), (2500, -40)],
    },
    ..COPENHAGEN
};

const SEA_BATTLE: GameConfig = GameConfig {
    dial: Scale {
        family: Family::Tafl,
        marks: &[LOWEST, 1400],
        top: 2850,
        ratings: &[600, 810, 930, 1060, 1320, 1440, 1480, 1700, 1920, 2100, 2250, 2400, 2530, 2630],
        lapses: [220, 220],
        advantages: &[
            (LOWEST, -190),
            (900, -180),
            (1100, -95),
            (1300, -55),
            (1900, -45),
            (2100, 0),
        ],
    },
    ..TABLUT
};

const BRANDUBH_2: GameConfig = GameConfig {
    dial: Scale {
        family: Family::Tafl,
        marks: &[LOWEST, 1300],
        top: 1850,
        ratings: &[
            600, 730, 810, 970, 1170, 1240, 1280, 1400, 1510, 1610, 1700, 1750, 1780, 1800, 1820,
        ],
        lapses: [80, 130],
        advantages: &[(LOWEST, 0), (730, 0), (900, -95), (1100, -160)],
    },
    ..BRANDUBH
};

const DESTROY_8: GameConfig = GameConfig {
    tuning: Tuning {
        forcing_plies: 0,
        futility_margin: 100,
        despair_margin: 320,
        base_width: 2,
        widening: 5,
        reduction: 52,
        reduction_by_rating: 45,
        correction: 0,
        extended_side: None,
    },
    dial: Scale {
        family: Family::RuinLink,
        marks: &[LOWEST, 1400, 1750, 2150, 2450, 2900, 3400],
        top: 4280,
        ratings: &[
            170, 890, 1380, 1670, 2260, 2790, 3090, 3250, 3500, 3740, 3870, 4030, 4110, 4180, 4230,
        ],
        lapses: [100, 100],
        advantages: &[
            (LOWEST, 60),
            (1400, 60),
            (1750, 70),
            (1960, 70),
            (2150, 80),
            (2450, 100),
            (2670, 110),
            (2900, 120),
        ],
    },
    training: TrainingConfig {
        generations: 100,
        games: 384,
        nodes: 500,
        noise: 0.03,
        blunders: 0.015,
        restarts: 0.3,
        forts: 0.0,
        lambda: 0.85,
        discount: 0.999,
        max_plies: 600,
        // A wide margin would drown out the win itself, so a small lead counts as clear.
        clear_lead: Some(2.5),
    },
};

const DESTROY_10: GameConfig = resized(
    DESTROY_8,
    192,
    3.0,
    &[100, 980, 1500, 1830, 2310, 2590, 2820, 2980, 3200, 3490, 3750, 4050, 4220, 4360, 4470],
    4810,
);
const DESTROY_12: GameConfig = resized(
    DESTROY_8,
    128,
    3.0,
    &[170, 1030, 1620, 2050, 2470, 2630, 2870, 3100, 3360, 3600, 3780, 4030, 4200, 4340, 4450],
    4790,
);

const FLIP_8: GameConfig = GameConfig {
    tuning: DESTROY_8.tuning,
    dial: Scale {
        family: Family::RuinLink,
        marks: &[LOWEST, 1100, 1350, 1750, 2150, 2600, 2900],
        top: 3750,
        ratings: &[
            240, 770, 1050, 1210, 1700, 2220, 2540, 2730, 2880, 3090, 3280, 3380, 3490, 3590, 3680,
        ],
        lapses: [100, 100],
        advantages: &[
            (LOWEST, 55),
            (1100, 55),
            (1350, 60),
            (1520, 70),
            (1750, 85),
            (2150, 100),
            (2900, 100),
            (3050, 90),
        ],
    },
    training: TrainingConfig {
        generations: 60,
        games: 640,
        nodes: 500,
        noise: 0.015,
        blunders: 0.015,
        restarts: 0.0,
        forts: 0.0,
        lambda: 0.8,
        discount: 1.0,
        max_plies: 144,
        clear_lead: Some(6.4),
    },
};

const FLIP_10: GameConfig = resized(
    FLIP_8,
    384,
    10.0,
    &[240, 775, 1090, 1280, 1720, 2090, 2400, 2660, 2860, 3090, 3230, 3420, 3550, 3670, 3770],
    4000,
);
const FLIP_12: GameConfig = resized(
    FLIP_8,
    256,
    14.4,
    &[250, 820, 1170, 1390, 1790, 2100, 2470, 2730, 2910, 3150, 3300, 3500, 3630, 3750, 3850],
    4080,
);

/// Another size of a RuinLink game: it differs only in these parts of its training and its dial.
const fn resized(
    game: GameConfig,
    games: u32,
    clear_lead: f32,
    ratings: &'static [u16],
    top: u16,
) -> GameConfig {
    let training = TrainingConfig { games, clear_lead: Some(clear_lead), ..game.training };
    GameConfig { training, dial: Scale { ratings, top, ..game.dial }, ..game }
}
