//! What New game says of a strength.

use longhouse_engine::{Level, Strength};
use longhouse_rules::{Family, Side, Variant};

use super::phrases::{grouped, level_title, strength_title, the_side};
use crate::{
    game::{dial, setup::Difficulty},
    progress::rating::Rating,
};

/// The advantage with which a side wins nearly two games in three.
const CLEAR_ADVANTAGE: i16 = 100;

/// `Strength 900`, or `Medium · 1,200`.
pub fn strength_heading(strength: Strength, variant: Variant) -> String {
    let rating = grouped(strength.rating(variant));
    match strength.level().map(level_title) {
        Some(name) if strength == dial::top(variant) => format!("{name} · about {rating}"),
        Some(name) => format!("{name} · {rating}"),
        None => format!("Strength {rating}"),
    }
}

/// Under a mark of the dial, where eight have to fit.
pub fn mark_label(level: Level) -> String {
    match level.family() {
        Family::Tafl => level_title(level),
        Family::RuinLink => level.to_string(),
    }
}

/// How a setting plays.
pub fn manner(strength: Strength, variant: Variant) -> String {
    let rating = strength.rating(variant);
    let Some((weaker, _)) = dial::marks(variant).filter(|&(_, mark)| mark < rating).last() else {
        return "Plays natural moves and takes a win, but often overlooks your threats.".to_owned();
    };
    let (weaker, careful) = (level_title(weaker), first_careful_mark(variant));
    if rating == dial::top(variant).rating(variant) {
        "Thinks at full strength for under two seconds, so it depends on your device.".to_owned()
    } else if rating < careful {
        format!("Sees more of your threats and replies than {weaker}, but still overlooks some.")
    } else if rating == careful {
        "Looks a move or two ahead, and never hands you a win in one if it can help it.".to_owned()
    } else if rating < careful.midpoint(*Strength::dial(variant).end()) {
        format!("Looks at least a move or two ahead, and errs less than {weaker}.")
    } else {
        format!("Looks several moves ahead, and errs less than {weaker}.")
    }
}

/// The rating from which the computer never allows a loss in one that it could avoid.
fn first_careful_mark(variant: Variant) -> u16 {
    let index = match variant.family() {
        Family::Tafl => 1,
        Family::RuinLink => 3,
    };
    Strength::from(Level::all(variant.family())[index]).rating(variant)
}

/// Beside the levels: whom the player would meet, and how hard that would be. Auto's opponent
/// depends on the `side`, which is `None` while it is left to chance.
pub fn level_remark(
    rating: &Rating,
    difficulty: Difficulty,
    strength: Strength,
    side: Option<Side>,
) -> String {
    let heading = strength_heading(strength, rating.variant);
    match side.map(|side| prospect(rating, strength, side)) {
        _ if difficulty == Difficulty::Auto && rating.is_climbing => {
            format!("{} now, harder after each win", strength_title(strength, rating.variant))
        }
        None if difficulty == Difficulty::Auto => "Follows your results".to_owned(),
        None | Some("") => heading,
        Some(prospect) => format!("{heading}, {prospect}"),
    }
}

fn prospect(rating: &Rating, strength: Strength, side: Side) -> &'static str {
    let Some(own) = rating.settled() else { return "" };
    match dial::par(strength, rating.variant, side) - i32::from(own) {
        ..-300 => "very easy for you",
        -300..-100 => "easy for you",
        -100..=100 => "about even with you",
        101..=300 => "hard for you",
        301.. => "very hard for you",
    }
}

/// Which side has the easier game, where it clearly matters.
pub fn side_remark(strength: Strength, variant: Variant) -> String {
    let is_easier = |&side: &Side| strength.advantage(variant, side) >= CLEAR_ADVANTAGE;
    let easier = Side::BOTH.into_iter().find(is_easier);
    easier.map_or(String::new(), |side| format!("Easier as {}", the_side(variant.family(), side)))
}
