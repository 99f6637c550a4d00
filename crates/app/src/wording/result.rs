//! The result card.

use longhouse_rules::{Family, Side, Variant};

use super::words::{change, grouped, short_title, side_title, strength_title, the_side};
use crate::{
    game::setup::Difficulty,
    interface::view::ResultCard,
    profile::play::Play,
    progress::debrief::{Debrief, Feat},
};

/// `None` while the game goes on.
pub fn card(play: &Play, debrief: Option<&Debrief>) -> Option<ResultCard> {
    let (winner, variant) = (play.saved().ending?.winner, play.game().variant());
    let against = |strength| format!("vs {}", strength_title(strength, variant));
    let mut card = ResultCard { headline: headline(play, winner), ..ResultCard::default() };
    if let Some(Difficulty::Fixed(strength)) = play.step_up().map(|setup| setup.difficulty) {
        card.stronger = against(strength);
    }
    let Some((debrief, setup)) = debrief.zip(play.setup()) else { return Some(card) };
    if let Some((before, after)) = debrief.rating {
        card.rating_name = format!("{} rating", short_title(variant));
        (card.rating, card.change) = (grouped(after), change(before, after));
        card.has_risen = after > before;
    }
    if debrief.is_unrated_for_help {
        card.note = "With help, so not rated";
    }
    if setup.difficulty == Difficulty::Match {
        card.next_opponents =
            [setup.side, !setup.side].map(|side| against(debrief.matches[side.index()]));
    }
    card.feats = debrief.feats.iter().map(|&it| feat(it, variant)).collect();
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

fn feat(feat: Feat, variant: Variant) -> String {
    let playing = |side| the_side(variant.family(), side);
    match feat {
        Feat::FirstWin => format!("Your first win at {}", short_title(variant)),
        Feat::FirstWinWithoutHelp => "Your first win without help".to_owned(),
        Feat::StrongestBeaten => "Your strongest opponent beaten".to_owned(),
        Feat::FirstWinAs(side) => format!("Your first rated win as {}", playing(side)),
        Feat::StrongestBeatenAs(side) => format!("Your best win as {}", playing(side)),
        Feat::HighestRating => "Your highest rating".to_owned(),
        Feat::FastestWin => "Your fastest win".to_owned(),
        Feat::WidestMargin => "Your widest margin".to_owned(),
        Feat::MostTaken => "Your largest capture".to_owned(),
        Feat::LongestStreak(wins) => format!("Your longest streak: {wins} wins"),
    }
}
