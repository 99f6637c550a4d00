//! Small pieces of English.

use std::{cmp::Ordering, fmt::Display};

use longhouse_engine::{Level, Strength};
use longhouse_rules::{Family, Mode, Piece, Side, Variant};

/// `Easy`, or `Level 3`.
pub fn level_title(level: Level) -> String {
    match level.family() {
        Family::Tafl => capitalised(&level.to_string()),
        Family::RuinLink => format!("Level {level}"),
    }
}

/// `Easy`, or `1,250`.
pub fn strength_title(strength: Strength, variant: Variant) -> String {
    strength.level().map_or_else(|| grouped(strength.rating(variant)), level_title)
}

/// What a chain does to a piece in this game of RuinLink.
pub fn chain_verb(variant: Variant) -> &'static str {
    if variant.mode() == Some(Mode::Flip) { "flip" } else { "destroy" }
}

/// `950`, `1,250`.
pub fn grouped(rating: u16) -> String {
    match rating / 1000 {
        0 => rating.to_string(),
        thousands => format!("{thousands},{:03}", rating % 1000),
    }
}

/// `+26`, `−8`.
pub fn change(from: u16, to: u16) -> String {
    match to.cmp(&from) {
        Ordering::Less => format!("−{}", grouped(from - to)),
        Ordering::Equal => String::new(),
        Ordering::Greater => format!("+{}", grouped(to - from)),
    }
}

/// `Brandubh`, or `Flip 8×8`, which has other sizes.
pub fn short_title(variant: Variant) -> String {
    match variant.family() {
        Family::Tafl => variant.name().to_owned(),
        Family::RuinLink => variant.title(),
    }
}

pub fn family_title(family: Family) -> &'static str {
    match family {
        Family::Tafl => "Hnefatafl",
        Family::RuinLink => "RuinLink",
    }
}

/// `Attackers`, or `White`.
pub fn side_title(family: Family, side: Side) -> String {
    capitalised(side.name(family))
}

pub fn role(variant: Variant, side: Side) -> &'static str {
    match (variant.family(), side) {
        (Family::Tafl, Side::A) => "You attack",
        (Family::Tafl, Side::B) => "You defend",
        (Family::RuinLink, Side::A) => "You play White",
        (Family::RuinLink, Side::B) => "You play Black",
    }
}

/// The piece that stands for a side beside its name.
pub fn emblem(family: Family, side: Side) -> Piece {
    match Piece::of(family, side) {
        Piece::Defender => Piece::King,
        piece => piece,
    }
}

/// A side within a sentence: `the attackers`, or `White`.
pub fn the_side(family: Family, side: Side) -> String {
    match family {
        Family::Tafl => format!("the {}", side.name(family)),
        Family::RuinLink => side_title(family, side),
    }
}

/// A side at the head of a sentence.
pub fn subject(family: Family, side: Side) -> String {
    capitalised(&the_side(family, side))
}

/// `no`, `four`, `14`.
pub fn number(count: usize) -> String {
    const NUMBERS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    NUMBERS.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// `one piece`, `four pieces`, `14 pieces`.
pub fn pieces(count: usize) -> String {
    spelt(count, "piece")
}

/// `one move`, `four moves`.
pub fn spelt(count: usize, thing: &str) -> String {
    format!("{} {thing}{}", number(count), plural(count))
}

/// `1 game`, `2 games`.
pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", plural(count))
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// `a1`, `a1 or b2`, `a1, b2 or c3`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// A clause as a sentence of its own.
pub fn sentence(clause: impl Display) -> String {
    format!("{}.", capitalised(&clause.to_string()))
}

/// The sentences that there are, one after another.
pub fn paragraph(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}
