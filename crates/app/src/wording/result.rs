//! The result card.

use longhouse_engine::Strength;
use longhouse_rules::{Side, Variant};

use super::{
    friends,
    games::{CALLED_OFF, how_it_counts, is_void, player_name},
    moves::Narrator,
    phrases::{capitalised, change, emblem, grouped, short_title, strength_title, the_side},
    stats::rating_to_come,
    table::match_result,
};
use crate::{
    game::setup::Difficulty,
    interface::view::{RatingView, ResultCard},
    profile::play::Play,
    progress::summary::{Achievement, GameSummary},
};

/// `None` while the game goes on.
pub fn card(play: &Play, summary: Option<&GameSummary>) -> Option<ResultCard> {
    let (ending, variant) = (play.saved().ending?, play.game().variant());
    let against = |strength: Strength| {
        let kind = if strength.level().is_some() { "vs" } else { "strength" };
        format!("{kind} {}", strength_title(strength, variant))
    };
    let mut card = ResultCard {
        headline: headline(play, ending.winner()),
        reason: Narrator::of(play.saved()).reason(play.game(), ending),
        winner: ending
            .winner()
            .filter(|_| !is_void(play.saved()))
            .map(|side| emblem(play.family(), side)),
        is_victory: ending.winner().is_some_and(|side| play.seats().is_played_here(side)),
        ends_match: play.saved().round.is_some_and(|round| round.is_second()),
        ..ResultCard::default()
    };
    let unsent = play.saved().awaiting().map(|_| friends::RESULT_UNSENT.to_owned());
    let caveat = unsent.or_else(|| how_it_counts(play.saved()).map(|it| capitalised(&it)));
    (card.rating.name, card.rating.remark) = match match_result(play.saved()) {
        Some((standing, remark)) if remark.is_empty() => (standing, caveat.unwrap_or_default()),
        Some(about_match) => about_match,
        None => (caveat.unwrap_or_default(), String::new()),
    };
    if let Some(Difficulty::Fixed(strength)) = play.step_up().map(|setup| setup.difficulty) {
        card.stronger = against(strength);
    }
    let Some((summary, setup)) = summary.zip(play.setup()) else { return Some(card) };
    if let Some((before, after)) = summary.rating {
        match summary.games_to_settle {
            0 => card.rating = rating(&short_title(variant), before, after, false),
            games => card.rating.name = rating_to_come(games),
        }
    } else if summary.is_unrated_for_help {
        card.rating.name = "With help, so not rated".to_owned();
    }
    if setup.difficulty == Difficulty::Auto {
        card.next_opponents =
            [setup.side, !setup.side].map(|side| against(summary.matches[side.index()]));
    }
    let achievements = summary.achievements.iter().map(|&it| achievement(it, variant));
    if !summary.achievements.is_empty() {
        card.rating.remark = achievements.collect::<Vec<_>>().join(" · ");
    }
    Some(card)
}

/// A provisional rating is still finding its level, so its fall is no news.
pub fn rating(kind: &str, before: u16, after: u16, is_provisional: bool) -> RatingView {
    RatingView {
        name: format!("{} rating", if is_provisional { "Provisional" } else { kind }),
        remark: if is_provisional { "It settles as you play" } else { "" }.to_owned(),
        figure: grouped(after),
        change: change(if is_provisional { before.min(after) } else { before }, after),
        has_risen: after > before,
    }
}

fn headline(play: &Play, winner: Option<Side>) -> String {
    match (winner, play.seats().own_side()) {
        _ if is_void(play.saved()) => CALLED_OFF.to_owned(),
        (None, _) => "A draw".to_owned(),
        (Some(winner), None) => format!("{} won", player_name(play.saved(), winner)),
        (winner, own) => if winner == own { "You won" } else { "You lost" }.to_owned(),
    }
}

fn achievement(achievement: Achievement, variant: Variant) -> String {
    let playing = |side| the_side(variant.family(), side);
    match achievement {
        Achievement::FirstWin => format!("Your first win at {}", short_title(variant)),
        Achievement::FirstWinWithoutHelp => "Your first win without help".to_owned(),
        Achievement::StrongestBeaten => "Your strongest opponent beaten".to_owned(),
        Achievement::FirstWinAs(side) => format!("Your first rated win as {}", playing(side)),
        Achievement::StrongestBeatenAs(side) => format!("Your best win as {}", playing(side)),
        Achievement::HighestRating => "Your highest rating".to_owned(),
        Achievement::FastestWin => "Your fastest win".to_owned(),
        Achievement::WidestMargin => "Your widest margin".to_owned(),
        Achievement::MostTaken => "Your largest capture".to_owned(),
        Achievement::LongestStreak(wins) => format!("Your longest streak: {wins} wins"),
    }
}
