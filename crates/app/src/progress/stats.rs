//! Wins, losses, streaks and bests. Nothing here is stored: it all follows from the games.

use std::collections::HashSet;

use longhouse_engine::Level;
use longhouse_rules::{Family, Side, Variant};

use crate::{
    game::{clock::Millis, dial::Band, ending::Ending, setup::Computer},
    progress::rating::Rating,
    saved::{SavedGame, Score, is_same_name, sort_by_time},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// All games against the computer.
    pub total: Tally,
    /// Wins less losses after each of them, with its time, the oldest first.
    pub history: Vec<(Millis, i32)>,
    /// Each board and mode that has a result.
    pub boards: Vec<BoardStats>,
    /// Games by link, by the friend's name, the first played first.
    pub(crate) friends: Vec<(Option<String>, Tally)>,
    /// Games at the table between two who gave their names, as the first of them fared.
    pub(crate) pairs: Vec<([String; 2], Tally)>,
}

/// The record on one board, in one mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardStats {
    pub variant: Variant,

    /// Set without undo or hints.
    pub bests: Bests,
    /// Two players games, as the attackers or White fared.
    pub two_players: Tally,
    /// Against the computer, by where its strength lies on the dial and the player's side.
    pub bands: Vec<(Band, Side, Tally)>,
    /// What the games against the computer say of the player.
    pub rating: Rating,
    pub(crate) total: Tally,
    /// How many games against the computer ended on time, and how many between two players.
    pub(crate) on_time: [u32; 2],
}

/// A count of results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    /// Those of the wins that came with undo or hints.
    pub helped_wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// Wins in a row, up to now.
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    /// The highest level beaten.
    pub level_beaten: Option<Level>,
    /// The fewest of the player's moves in a tafl win.
    pub fastest_win: Option<u32>,
    /// The widest lead in pieces in a RuinLink win.
    pub widest_margin: Option<i32>,
    /// The most pieces taken in one move.
    pub most_taken: Option<u32>,
}

/// A game that has counted, with its score.
pub(crate) type Scored<'a> = (Score, &'a SavedGame);

/// The games that have counted, each once, the oldest first.
pub(crate) fn results<'a>(games: impl Iterator<Item = &'a SavedGame>) -> Vec<Scored<'a>> {
    let time = |game: &SavedGame| game.score.map_or(0, |score| score.at.saturating_add(game.lag));
    let mut games: Vec<_> = games.filter(|game| game.score.is_some()).collect();
    sort_by_time(&mut games, time);
    let mut results = Vec::new();
    for at_once in games.chunk_by(|one, other| time(one) == time(other)) {
        // A game that was restored beside its damaged entry may meet that entry whole again.
        let twins: HashSet<_> =
            at_once.iter().filter(|_| at_once.len() > 1).map(|game| game.branch_id()).collect();
        let single = at_once.iter().filter(|game| !twins.contains(&game.id));
        results.extend(single.filter_map(|&game| Some((game.score?, game))));
    }
    // A date that was wrong is taken to be no later than the next game's.
    let mut next = Millis::MAX;
    for (score, _) in results.iter_mut().rev() {
        next = next.min(score.at);
        score.at = next;
    }
    results
}

impl Stats {
    pub(crate) fn of<'a>(games: impl Iterator<Item = &'a SavedGame>) -> Self {
        let (by_link, games): (Vec<_>, Vec<_>) = games.partition(|game| game.friend.is_some());
        let scored = results(games.into_iter());
        let mut stats =
            Self { friends: by_friend(by_link), pairs: by_pair(&scored), ..Self::default() };
        for (score, game) in &scored {
            if let Some(player) = game.seats().own_side() {
                stats.total.add(score, player);
                stats.history.push((
                    score.at,
                    stats.total.wins.cast_signed() - stats.total.losses.cast_signed(),
                ));
            }
        }
        let boards = Variant::ALL.into_iter().map(|variant| BoardStats::of(variant, &scored));
        stats
            .boards
            .extend(boards.filter(|board| board.total.games() + board.two_players.games() > 0));
        stats
    }

    /// The player's rating in a game, played or not.
    pub fn rating(&self, variant: Variant) -> Rating {
        let board = self.boards.iter().find(|board| board.variant == variant);
        board.map_or_else(|| Rating::of(variant, &[]), |board| board.rating.clone())
    }
}

impl BoardStats {
    pub(crate) fn of(variant: Variant, scored: &[Scored<'_>]) -> Self {
        let (mut contests, mut bests) = (Vec::new(), Bests::default());
        let [mut total, mut two_players] = [Tally::default(); 2];
        let mut on_time = [0; 2];
        for &(score, game) in scored.iter().filter(|(_, game)| game.variant() == variant) {
            on_time[usize::from(game.seats().are_both_here())] +=
                u32::from(game.ending.is_some_and(Ending::is_on_time));
            match game.seats().against_computer() {
                Some((side, computer)) => {
                    total.add(&score, side);
                    bests.add(&score, Band::of(computer.strength, variant).level, side);
                    contests.push((side, computer, score));
                }
                None => two_players.add(&score, Side::A),
            }
        }

        Self {
            variant,
            bands: by_band(variant, &contests),
            rating: Rating::of(variant, &contests),
            bests,
            two_players,
            total,
            on_time,
        }
    }
}

fn by_friend(mut games: Vec<&SavedGame>) -> Vec<(Option<String>, Tally)> {
    let mut tallies: Vec<(Option<String>, Tally)> = Vec::new();
    sort_by_time(&mut games, SavedGame::recency);
    for game in games {
        let Some((friend, result)) = game.friend.zip(game.result()) else { continue };
        let name = game.name_of(friend.side);
        let is_same = |known: &Option<String>| {
            is_same_name(known.as_deref().unwrap_or_default(), name.unwrap_or_default())
        };
        let index = tallies.iter().position(|(known, _)| is_same(known)).unwrap_or_else(|| {
            tallies.push((name.map(str::to_owned), Tally::default()));
            tallies.len() - 1
        });
        tallies[index].1.add(&result, !friend.side);
    }
    tallies
}

fn by_pair(scored: &[Scored<'_>]) -> Vec<([String; 2], Tally)> {
    let mut pairs: Vec<([String; 2], Tally)> = Vec::new();
    for (score, game) in scored {
        let [Some(one), Some(other)] = Side::BOTH.map(|side| game.name_of(side)) else { continue };
        let known = pairs.iter().enumerate().find_map(|(index, ([first, second], _))| {
            let is_pair = |one, other| is_same_name(first, one) && is_same_name(second, other);
            let side = is_pair(one, other).then_some(Side::A);
            Some((index, side.or(is_pair(other, one).then_some(Side::B))?))
        });
        let (index, side) = known.unwrap_or_else(|| {
            pairs.push(([one, other].map(str::to_owned), Tally::default()));
            (pairs.len() - 1, Side::A)
        });
        pairs[index].1.add(score, side);
    }
    pairs
}

/// A tally for each band and side that has been played.
fn by_band(variant: Variant, contests: &[(Side, Computer, Score)]) -> Vec<(Band, Side, Tally)> {
    let mut rows: Vec<_> = Band::all(variant)
        .flat_map(|band| Side::BOTH.map(|side| (band, side, Tally::default())))
        .collect();
    for (side, computer, score) in contests {
        let key = (Band::of(computer.strength, variant), *side);
        if let Some((.., tally)) = rows.iter_mut().find(|row| (row.0, row.1) == key) {
            tally.add(score, *side);
        }
    }
    rows.retain(|(.., tally)| tally.games() > 0);
    rows
}

impl Tally {
    /// Wins, losses and draws together.
    pub fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// The share of games won, to the nearest per cent.
    pub fn win_percent(&self) -> u32 {
        (100 * self.wins + self.games() / 2).checked_div(self.games()).unwrap_or(0)
    }

    fn add(&mut self, score: &Score, side: Side) {
        let won = score.winner == Some(side);
        match score.winner {
            None => self.draws += 1,
            Some(_) if won => self.wins += 1,
            Some(_) => self.losses += 1,
        }
        self.helped_wins += u32::from(won && score.helped);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

impl Bests {
    fn add(&mut self, score: &Score, level: Level, side: Side) {
        if score.helped {
            return;
        }
        self.most_taken = self.most_taken.max(Some(score.most_taken).filter(|&taken| taken > 0));
        if score.winner != Some(side) {
            return;
        }
        self.level_beaten = self.level_beaten.max(Some(level));
        match level.family() {
            Family::Tafl => {
                self.fastest_win = Some(self.fastest_win.unwrap_or(u32::MAX).min(score.moves))
            }
            Family::RuinLink => self.widest_margin = self.widest_margin.max(Some(score.margin)),
        }
    }
}
