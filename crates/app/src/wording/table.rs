//! What is said to two players at one device: their match, their score, and the words in their rows.

use longhouse_rules::{Family, Side};

use super::{
    clocks::control,
    games::player_name,
    phrases::{counted, paragraph, short_title},
    stats::score_between,
};
use crate::{
    game::table::{Round, Win},
    interface::view::{Heading, PlayView, Stage, Tone},
    progress::stats::Stats,
    saved::SavedGame,
};

/// The open game's, with its time control and its place in a match.
pub fn heading(saved: &SavedGame) -> Heading {
    let mut heading = super::play::heading(saved.variant());
    if let Some(round) = saved.round {
        heading = Heading::new(round_title(round), short_title(saved.variant()));
        if round.is_second() && saved.ending.is_none() {
            heading.badge = standing(saved, "leads", "Level at");
        }
    }
    if let Some(clock) = saved.time_control() {
        heading.subtitle = format!("{} · {}", heading.subtitle, control(clock));
    }
    heading
}

pub(super) fn round_title(round: Round) -> String {
    format!("Game {} of 2", round.game)
}

/// How a match stands once one of its games is over, and a remark on that.
pub(super) fn match_result(saved: &SavedGame) -> Option<(String, String)> {
    let round = saved.round?;
    if !round.is_second() {
        let remark = "The sides swap for the second game".to_owned();
        return Some((standing(saved, "leads the match", "The match is level at"), remark));
    }
    let wins =
        round.first_win().zip(saved.win()).filter(|(first, second)| first.side != second.side);
    let remark = (wins.filter(|_| saved.variant().family() == Family::Tafl))
        .map_or(String::new(), |(first, second)| quicker_win(saved, first, second));
    Some((standing(saved, "wins the match", "The match is drawn"), remark))
}

/// A game that a clock cut short says little of who would have won sooner, so that is told.
fn quicker_win(saved: &SavedGame, first: Win, second: Win) -> String {
    let (quick, slow) = if first.moves <= second.moves { (first, second) } else { (second, first) };
    if quick.moves == slow.moves {
        return format!("Both won in {}", counted(quick.moves, "move"));
    }
    let (name, caveat) =
        (player_name(saved, quick.side), if quick.is_on_time { ", but on time" } else { "" });
    format!("{name} won in fewer moves{caveat}: {} against {}", quick.moves, slow.moves)
}

/// `Anna leads 1–0`, from the games that are over.
fn standing(saved: &SavedGame, if_ahead: &str, if_level: &str) -> String {
    let first = saved.round.filter(|round| round.is_second()).map(|round| round.leader);
    let mut halves = [0; 2];
    for winner in [first, saved.ending.map(|ending| ending.winner())].into_iter().flatten() {
        halves[winner.unwrap_or(Side::A).index()] += 1;
        halves[winner.unwrap_or(Side::B).index()] += 1;
    }
    let ahead = if halves[0] < halves[1] { Side::B } else { Side::A };
    let [more, fewer] =
        [ahead, !ahead].map(|side| ["0", "½", "1", "1½", "2"][halves[side.index()]]);
    if more == fewer {
        format!("{if_level} {more}–{fewer}")
    } else {
        format!("{} {if_ahead} {more}–{fewer}", player_name(saved, ahead))
    }
}

/// Face to face, each player reads in their own row what the status line or the result would say:
/// a few stressed words, and the rest.
pub fn row_message(stage: &Stage<'_>, view: &PlayView) -> [String; 2] {
    match (&view.result, &view.news[1]) {
        (Some(card), _) if stage.ply == stage.game.plies() => {
            // After the match's own result, a bare "Anna won" would seem to contradict it.
            let scope = if card.ends_match && card.winner.is_some() { " this game" } else { "" };
            let headline = Some(format!("{}{scope}.", card.headline));
            let [standing, remark] = [&card.rating.name, &card.rating.remark]
                .map(|text| (!text.is_empty()).then(|| format!("{text}.")));
            let reason = Some(card.reason.clone());
            let [lead, rest @ ..] = if card.ends_match {
                [standing, headline, reason, remark]
            } else {
                [headline, reason, standing, remark]
            };
            [lead.unwrap_or_default(), paragraph(rest)]
        }
        (_, Some(news)) if stage.status.tone == Tone::Routine => match news.piece {
            Some(_) => [String::new(), news.text.clone()],
            None => [news.text.clone(), String::new()],
        },
        _ => [stage.status.lead.clone(), stage.status.detail.clone()],
    }
}

/// Each pair's names, with their score.
pub fn pair_figures(stats: &Stats) -> Vec<(String, String)> {
    let figures = stats.pairs.iter();
    figures.map(|(names, tally)| (names.join(" and "), score_between(names, tally))).collect()
}
