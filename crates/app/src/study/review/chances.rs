//! Winning chances between players of ordinary strength, who throw away leads that an engine keeps.

use longhouse_engine::{Line, Proof};
use longhouse_rules::{Position, Side, Variant};

/// The chances of the side to move, in per cent. Only a proof gives 0 or 100.
pub fn chance(position: &Position, line: &Line) -> u8 {
    let odds = match line.proof {
        None => f64::from(line.odds) / 100.0,
        Some(Proof::Win(_)) => return 100,
        Some(Proof::Loss(_)) => return 0,
        Some(Proof::Draw) => return 50,
    };
    let (slope, bias) = scale(position.variant());
    let bias = if position.side_to_move() == Side::A { bias } else { -bias };
    (100.0 / (1.0 + exp(-(slope * odds + bias).clamp(-4.5, 4.5)))).round() as u8
}

/// Turns [`Side::A`]'s chances into `side`'s, and back.
pub fn seen_by(side: Side, chance: u8) -> u8 {
    if side == Side::A { chance } else { 100u8.saturating_sub(chance) }
}

/// From the engine's log-odds to people's, for [`Side::A`]. docs/developers/strength.md says how it is fitted.
fn scale(variant: Variant) -> (f64, f64) {
    match variant {
        Variant::Copenhagen => (1.19, 0.03),
        Variant::Brandubh => (0.57, 0.72),
        Variant::Tablut => (0.66, 0.23),
        Variant::Tawlbwrdd => (0.87, 0.44),
        Variant::Fetlar => (0.56, -0.21),
        Variant::SeaBattle => (0.9, -0.03),
        Variant::Brandubh2 => (0.49, 0.21),
        Variant::Destroy8 => (0.31, 0.04),
        Variant::Destroy10 => (0.49, 0.16),
        Variant::Destroy12 => (0.41, 0.14),
        Variant::Flip8 => (0.28, 0.13),
        Variant::Flip10 => (0.38, 0.33),
        Variant::Flip12 => (0.53, 0.0),
    }
}

/// The library's differs between platforms, and a review must not.
fn exp(x: f64) -> f64 {
    (0..12).fold(1.0 + x / 4096.0, |power, _| power * power)
}
