//! What Progress says.

use longhouse_engine::Level;
use longhouse_rules::{Family, Side};

use super::phrases::{change, counted, grouped, level_title, side_title, strength_title, the_side};
use crate::{
    game::{clock::Millis, dial::Band},
    progress::{
        rating::Rating,
        stats::{BoardStats, Tally},
    },
};

const MONTH: Millis = 30 * 24 * 3_600_000;

/// `+140 in 30 days`, unless the rating is provisional, or stands where it stood then.
pub fn rating_trend(rating: &Rating, now: Millis) -> String {
    let earlier = rating.history.iter().rfind(|&&(at, _)| at < now.saturating_sub(MONTH));
    let before = earlier.map_or(rating.start(), |&(_, rating)| rating);
    let moved = rating.settled().filter(|&present| present != before);
    moved.map_or(String::new(), |present| format!("{} in 30 days", change(before, present)))
}

/// In place of a provisional rating.
pub fn rating_to_come(games: usize) -> String {
    format!("Your rating shows after {}", counted(games, "more game"))
}

/// The chart of a rating, read out.
pub fn rating_course(rating: &Rating) -> String {
    let [start, now, highest] =
        [rating.start(), rating.now().unwrap_or(rating.start()), rating.peak()].map(grouped);
    let games = counted(rating.history.len(), "rated game");
    format!("From {start} to {now} in {games}, and {highest} at its highest")
}

/// The name and the figure of a side's line under Strongest beaten.
pub fn strongest_beaten(rating: &Rating, side: Side) -> (String, String) {
    let best = rating.strongest_beaten[side.index()];
    (
        format!("As {}", the_side(rating.variant.family(), side)),
        best.map_or("None yet".to_owned(), |best| strength_title(best, rating.variant)),
    )
}

/// `Easy`, or `Between Easy and Medium`.
pub fn band_title(Band { level, is_beyond }: Band) -> String {
    let next = Level::all(level.family()).iter().find(|&&next| is_beyond && next > level);
    match (next, level.family()) {
        (None, _) => level_title(level),
        (Some(&next), Family::Tafl) => {
            format!("Between {} and {}", level_title(level), level_title(next))
        }
        (Some(next), Family::RuinLink) => format!("Between levels {level} and {next}"),
    }
}

pub fn tally(Tally { wins, losses, draws, .. }: &Tally) -> String {
    let drawn = if *draws > 0 { format!(", {draws} drawn") } else { String::new() };
    format!("{wins} won, {losses} lost{drawn}")
}

/// `Anna 3, Bjørn 1, drawn 1`, from the first one's tally.
pub(super) fn score_between([first, second]: &[String; 2], tally: &Tally) -> String {
    let drawn = if tally.draws > 0 { format!(", drawn {}", tally.draws) } else { String::new() };
    format!("{first} {}, {second} {}{drawn}", tally.wins, tally.losses)
}

/// The names and figures under a board's table.
pub fn board_figures(board: &BoardStats) -> Vec<(&'static str, String)> {
    let (bests, [lost_on_time, ended_on_time]) = (board.bests, board.on_time);
    let sides = Side::BOTH.map(|side| side_title(board.variant.family(), side));

    let two_players = score_between(&sides, &board.two_players);
    let if_any = |count: u32| (count > 0).then(|| count.to_string());
    let figures = [
        ("Highest level beaten", bests.level_beaten.map(level_title)),
        ("Fastest win, in moves", bests.fastest_win.map(|moves| moves.to_string())),
        ("Widest margin, in pieces", bests.widest_margin.map(|pieces| pieces.to_string())),
        ("Most taken in one move", bests.most_taken.map(|pieces| pieces.to_string())),
        ("Wins with undo or hints", if_any(board.total.helped_wins)),
        ("Lost on time", if_any(lost_on_time)),
        ("Two players", (board.two_players.games() > 0).then_some(two_players)),
        ("Of those, lost on time", if_any(ended_on_time)),
    ];
    figures.into_iter().filter_map(|(name, figure)| Some((name, figure?))).collect()
}
