//! Wins, losses, streaks and bests. Nothing here is stored: it all follows from the games.

use std::collections::HashSet;

use longhouse_engine::Level;
use longhouse_rules::{Family, Side, Variant};

use crate::{
    clock::Millis,
    saved::{SavedGame, Score},
};

/// The player's record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Records {
    /// All games against the computer.
    pub total: Tally,
    /// Wins less losses after each of them, with its time, the oldest first.
    pub history: Vec<(Millis, i32)>,
    /// Each board and mode that has a result.
    pub boards: Vec<BoardRecords>,
}

/// The record on one board, in one mode.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardRecords {
    /// The game.
    pub variant: Variant,
    /// Against the computer, by its level and the player's side.
    pub rows: Vec<(Level, Side, Tally)>,
    /// Set without undo or hints.
    pub bests: Bests,
    /// 2 Players games, from the side that moves first.
    pub two_players: Tally,
}

/// A count of results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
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

/// Personal bests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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

impl Records {
    pub(crate) fn of<'a>(games: impl Iterator<Item = &'a SavedGame>) -> Self {
        let mut scored: Vec<_> = games.filter_map(|game| Some((game.score?, game))).collect();
        // A game that was restored beside its damaged entry may meet that entry whole again.
        let twins: HashSet<_> =
            scored.iter().map(|(score, game)| (game.branch_id(), score.at)).collect();
        scored.retain(|(score, game)| !twins.contains(&(game.id.clone(), score.at)));
        scored.sort_unstable_by_key(|(score, game)| (score.at, game.id.as_str()));
        let mut records = Self::default();
        for (score, game) in &scored {
            if let Some(player) = game.seats.own_side() {
                records.total.add(score, player);
                records.history.push((
                    score.at,
                    records.total.wins.cast_signed() - records.total.losses.cast_signed(),
                ));
            }
        }
        records.boards.extend(
            Variant::ALL.into_iter().filter_map(|variant| BoardRecords::of(variant, &scored)),
        );
        records
    }
}

impl BoardRecords {
    fn of(variant: Variant, scored: &[(Score, &SavedGame)]) -> Option<Self> {
        let mut rows: Vec<_> = Level::all(variant.family())
            .iter()
            .flat_map(|&level| Side::BOTH.map(|side| (level, side, Tally::default())))
            .collect();
        let (mut bests, mut two_players) = (Bests::default(), Tally::default());
        for (score, game) in scored.iter().filter(|(_, game)| game.game == variant) {
            let key = game.seats.computer().map(|computer| (computer.level, !computer.side));
            match rows.iter_mut().find(|(level, side, _)| key == Some((*level, *side))) {
                Some((level, side, tally)) => {
                    tally.add(score, *side);
                    bests.add(score, *level, *side);
                }
                None => two_players.add(score, Side::First),
            }
        }
        rows.retain(|(.., tally)| tally.games() > 0);
        (!rows.is_empty() || two_players.games() > 0).then_some(Self {
            variant,
            rows,
            bests,
            two_players,
        })
    }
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
