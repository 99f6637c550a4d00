//! Small pieces of English.

use longhouse_rules::{Capture, CaptureKind, Family, Side};

use crate::narration::{Narrator, capitalised};

/// `one piece`, `four pieces`, `14 pieces`.
pub fn pieces(count: usize) -> String {
    const NUMBERS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let noun = if count == 1 { "piece" } else { "pieces" };
    match NUMBERS.get(count) {
        Some(number) => format!("{number} {noun}"),
        None => format!("{count} {noun}"),
    }
}

/// What a move does to its victims, as a verb and its object: `("flip", "four pieces")`.
pub fn blow(captures: &[Capture]) -> (&'static str, String) {
    let has = |kind| captures.iter().any(|capture| capture.kind == kind);
    match captures {
        _ if has(CaptureKind::Destroyed) => ("destroy", pieces(captures.len())),
        _ if has(CaptureKind::Flipped) => ("flip", pieces(captures.len())),
        [only] => ("capture", format!("the {} on {}", only.piece.name(), only.square)),
        _ if has(CaptureKind::Shieldwall) => {
            ("capture", format!("{} with a shieldwall", pieces(captures.len())))
        }
        _ => ("capture", pieces(captures.len())),
    }
}

/// A side at the head of a sentence.
pub fn subject(family: Family, side: Side) -> String {
    capitalised(&Narrator { family, listener: None }.side(side))
}
