//! The result card.

use longhouse_rules::{Family, Side, Variant};

use super::words::{change, grouped, short_title, side_title, strength_title, the_side};
use crate::{
    game::setup::Difficulty,
    interface::view::ResultCard,
    profile::play::Play,
    progress::summary::{Achievement, GameSummary},
};

/// `None` while the game goes on.
pub fn card(play: &Play, summary: Option<&GameSummary>) -> Option<ResultCard> {
    let (winner, variant) = (play.saved().ending?.winner(), play.game().variant());
    let against = |strength| format!("vs {}", strength_title(strength, variant));
    let mut card = ResultCard { headline: headline(play, winner), ..ResultCard::default() };
    if let Some(Difficulty::Fixed(strength)) = play.step_up().map(|setup| setup.difficulty) {
        card.stronger = against(strength);
    }
    let Some((summary, setup)) = summary.zip(play.setup()) else { return Some(card) };
    if let Some((before, after)) = summary.rating {
        card.rating_name = format!("{} rating", short_title(variant));
        (card.rating, card.change) = (grouped(after), change(before, after));
        card.has_risen = after > before;
    }
    if summary.is_unrated_for_help {
        card.note = "With help, so not rated";
    }
    if setup.difficulty == Difficulty::Match {
        card.next_opponents =
            [setup.side, !setup.side].map(|side| against(summary.matches[side.index()]));
    }
    card.feats = summary.achievements.iter().map(|&it| achievement(it, variant)).collect();
    Some(card)
}

fn headline(play: &Play, winner: Option<Side>) -> String {
    let Some(winner) = winner else { return "A draw".to_owned() };
    match (play.seats().own_side(), play.family()) {
        (Some(side), _) if side == winner => "You win".to_owned(),
        (Some(_), _) => "You lose".to_owned(),
        (None, Family::Tafl) => format!("{} win", side_title(Family::Tafl, winner)),
        (None, Family::RuinLink) => format!("{} wins", side_title(Family::RuinLink, winner)),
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
