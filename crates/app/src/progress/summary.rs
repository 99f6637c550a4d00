//! What a finished game has meant for the player's record.

use longhouse_engine::Strength;
use longhouse_rules::Side;

use crate::{
    progress::stats::{self, BoardStats},
    saved::SavedGame,
};

/// Before this many rated games, nearly every win is a new high.
const GAMES_BEFORE_A_PEAK: usize = 10;
const SHORTEST_STREAK: u32 = 3;

/// Of a game against the computer.
pub(crate) struct GameSummary {
    /// The rating before it and after it, if it was rated.
    pub rating: Option<(u16, u16)>,
    /// How many more rated games it took, after that one, for the rating to be shown.
    pub games_to_settle: usize,
    /// Whether only help kept it from being rated.
    pub is_unrated_for_help: bool,
    /// As they stood on its day, the greatest first.
    pub achievements: Vec<Achievement>,
    /// Whom Auto would offer now, by the player's side.
    pub matches: [Strength; 2],
}

/// A first or a best, on one board.
#[derive(Clone, Copy)]
pub(crate) enum Achievement {
    FirstWin,
    FirstWinWithoutHelp,
    StrongestBeaten,
    FirstWinAs(Side),
    StrongestBeatenAs(Side),
    HighestRating,
    FastestWin,
    WidestMargin,
    MostTaken,
    LongestStreak(u32),
}

impl GameSummary {
    pub fn of<'a>(game: &SavedGame, games: impl Iterator<Item = &'a SavedGame>) -> Option<Self> {
        let ((side, _), variant) = (game.seats().against_computer()?, game.variant());
        let results = stats::results(games.filter(|other| other.variant() == variant));
        let matches = BoardStats::of(variant, &results).rating.matches;
        let mut summary = Self {
            rating: None,
            games_to_settle: 0,
            is_unrated_for_help: false,
            achievements: Vec::new(),
            matches,
        };
        // The first release let a game that had counted be reopened, and end another way.
        let winner = game.ending?.winner();
        let is_this =
            |(score, other): &stats::Scored<'_>| other.id == game.id && score.winner == winner;
        if let Some(index) = results.iter().position(is_this) {
            let [before, after] =
                [index, index + 1].map(|count| BoardStats::of(variant, &results[..count]));
            let is_rated = results[index].0.is_rated(side);
            let old = before.rating.now().unwrap_or(before.rating.start());
            summary.rating = after.rating.now().filter(|_| is_rated).map(|new| (old, new));
            summary.games_to_settle = after.rating.games_to_settle();
            summary.is_unrated_for_help = !is_rated;
            summary.achievements = achievements(&before, &after, side);
        }
        Some(summary)
    }
}

fn achievements(before: &BoardStats, after: &BoardStats, side: Side) -> Vec<Achievement> {
    let beaten = |board: &BoardStats| {
        board.rating.strongest_beaten.map(|best| best.map(|best| best.rating(board.variant)))
    };
    let (was, is) = (beaten(before), beaten(after));
    let (own, other) = (side.index(), (!side).index());
    let opponent = match (was[own], was[other]) {
        _ if before.total.wins == 0 && after.total.wins > 0 => Some(Achievement::FirstWin),
        _ if is == was => None,
        (None, None) => Some(Achievement::FirstWinWithoutHelp),
        _ if is[own] > was[other] => Some(Achievement::StrongestBeaten),
        (None, _) => Some(Achievement::FirstWinAs(side)),
        _ => Some(Achievement::StrongestBeatenAs(side)),
    };
    let is_peak = before.rating.history.len() >= GAMES_BEFORE_A_PEAK
        && after.rating.now() > Some(before.rating.peak());
    let (old, new, streak) = (before.bests, after.bests, after.total.best_streak);
    let others = [
        (is_peak, Achievement::HighestRating),
        (old.fastest_win.is_some() && new.fastest_win != old.fastest_win, Achievement::FastestWin),
        (
            old.widest_margin.is_some() && new.widest_margin != old.widest_margin,
            Achievement::WidestMargin,
        ),
        (old.most_taken.is_some() && new.most_taken != old.most_taken, Achievement::MostTaken),
        (
            streak >= SHORTEST_STREAK && streak > before.total.best_streak,
            Achievement::LongestStreak(streak),
        ),
    ];
    let others = others.into_iter().filter_map(|(holds, achievement)| holds.then_some(achievement));
    opponent.into_iter().chain(others).collect()
}
