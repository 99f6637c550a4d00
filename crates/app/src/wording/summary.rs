//! A review in short: accuracy, the key moments, and the kinds of mistake.

use super::{
    games::card,
    moves::move_number,
    phrases::{counted, emblem, family_title, paragraph},
};
use crate::{
    interface::view::{Accuracy, Moment, Tint},
    learn::puzzles::Standing,
    profile::play::Play,
    progress::weaknesses::{Weakness, Weaknesses},
    study::review::{Cause, Mistake, Review},
};

/// With a good move, so many make a list that is read at a glance.
const KEY_MISTAKES: usize = 3;

/// The player's first. Empty until the review is complete.
pub fn accuracy(play: &Play, review: &Review) -> Vec<Accuracy> {
    let near = play.saved().near_side();
    let of = |side| {
        let is_own = play.seats().own_side() == Some(side);
        let percent = review.accuracy(side)?;
        Some(Accuracy {
            name: card(play.saved(), side).0,
            piece: emblem(play.family(), side),
            percent,
            is_own,
        })
    };
    [near, !near].into_iter().filter_map(of).collect()
}

/// The player's gravest mistakes and a good move, in the order of the game.
pub fn key_moments(play: &Play, review: &Review) -> Vec<Moment> {
    let game = play.game();
    let is_own = |ply: usize| play.seats().is_played_here(game.positions()[ply].side_to_move());
    let mistakes = || review.mistakes().iter().filter(|mistake| is_own(mistake.ply));
    // The move that made the loss forced may have had few chances left to cost.
    let is_lost = |ply, side| review.chance(ply, side) == Some(0);
    let fatal = mistakes().rfind(|it| !is_lost(it.ply, it.side) && is_lost(it.ply + 1, it.side));
    let weight = |it: &Mistake| {
        if fatal.is_some_and(|fatal| fatal.ply == it.ply) { u8::MAX } else { it.cost }
    };
    let gravest = mistakes().filter(|mistake| {
        let is_worse =
            |other: &&Mistake| (weight(other), mistake.ply) > (weight(mistake), other.ply);
        mistakes().filter(is_worse).count() < KEY_MISTAKES
    });
    let mut moments: Vec<_> = gravest
        .map(|mistake| {
            let cost = if mistake.cost == 0 {
                String::new()
            } else {
                format!("−{}% to win", mistake.cost)
            };

            let title = cause_title(mistake.explanation.cause);
            moment(play, mistake.ply, Tint::of(mistake), title, cost)
        })
        .collect();
    if let Some(&ply) = review.good_moves().iter().find(|&&ply| is_own(ply)) {
        let good = moment(play, ply, Tint::Good, "A good find", "Best".to_owned());
        moments.insert(moments.partition_point(|moment| moment.ply <= ply), good);
    }
    moments
}

fn moment(play: &Play, ply: usize, grade: Tint, title: &'static str, cost: String) -> Moment {
    let (number, side) = (move_number(ply + 1), play.game().positions()[ply].side_to_move());
    let player = || (card(play.saved(), side).0, emblem(play.family(), side));
    let player = play.seats().are_both_here().then(player);
    Moment { ply: ply + 1, grade, player, number: format!("Move {number}"), title, cost }
}

pub fn cause_title(cause: Cause) -> &'static str {
    match cause {
        Cause::Hanging => "A piece left hanging",
        Cause::Fork => "A fork allowed",
        Cause::OpenLine => "A line left open",
        Cause::DoubleThreat => "A double threat allowed",
        Cause::Trap => "A trap overlooked",
        Cause::MissedCapture => "A capture missed",
        Cause::SmallChain => "A chain fired for too little",
        Cause::Escape => "The king let out",
        Cause::KingCapture => "The king lost",
        Cause::Fort => "A fort allowed",
        Cause::Ring => "A ring allowed",
        Cause::Repetition => "A repetition that loses",
        Cause::ForcedLoss => "A forced loss allowed",
        Cause::MissedEscape => "An escape missed",
        Cause::MissedKing => "The king’s capture missed",
        Cause::MissedFort => "A fort given up",
        Cause::MissedWin => "A win missed",
        Cause::Draw => "A draw misjudged",
        Cause::Road => "A road left to the king",
        Cause::MissedRoad => "A way out missed",
        Cause::Corner => "A corner left unguarded",
        Cause::Gap => "A gap in the ring",
        Cause::ShutIn => "The king shut in",
        Cause::Threat => "A threat allowed",
        Cause::MissedThreat => "A fork missed",
        Cause::ReadyChain => "A chain allowed",
        Cause::EarlyChain => "A chain fired too early",
        Cause::Unclear => "Chances lost",
    }
}

/// With the total, what the kinds that are listed leave of it, and why Home's count is another.
pub fn weaknesses_scope(weaknesses: &Weaknesses, standing: &Standing) -> String {
    let mistakes = counted(weaknesses.mistakes, "mistake");
    let games = match weaknesses.games {
        1 => "reviewed game".to_owned(),
        games => format!("{games} reviewed games"),
    };
    let scope = format!(
        "Out of {mistakes}, fixed or not, in your last {games} against the computer or by link, under any rules."
    );
    let listed: usize = weaknesses.kinds.iter().map(|it| it.count).sum();
    let unlisted = match weaknesses.mistakes - listed {
        0 => None,
        1 => Some("One was of another kind.".to_owned()),
        others => Some(format!("{others} were of other kinds.")),
    };
    let (due, _) = standing.due_by_source();
    let at_home = (due > 0 && due != weaknesses.mistakes).then(|| {
        format!("Home counts those that are due to be fixed, from all your reviews: {due}.")
    });
    paragraph([Some(scope), unlisted, at_home])
}

/// `4 times in RuinLink`.
pub fn weakness_count(weakness: &Weakness) -> String {
    let family = family_title(weakness.game.family());
    match weakness.count {
        1 => format!("Once in {family}"),
        count => format!("{count} times in {family}"),
    }
}

#[cfg(test)]
mod tests {
    use longhouse_rules::Variant;

    use super::*;

    #[test]
    fn the_kinds_that_are_listed_and_the_others_add_up() {
        let causes = vec![Cause::Trap, Cause::Trap, Cause::Fork, Cause::Unclear, Cause::Unclear];
        assert_eq!(
            weaknesses_scope(
                &Weaknesses::of([(Variant::Tablut, causes)].into_iter()),
                &Standing::default()
            ),
            "Out of 5 mistakes, fixed or not, in your last reviewed game against the computer or by link, under any rules. 2 were of other kinds."
        );
    }
}
