//! One game of a match, under our rules.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use longhouse_rules::{Family, Game, Side, Variant};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::args::Args;
use super::opening::{self, SMALL_BOARD};
use super::player::Player;
use super::process::describe;

pub struct Played {
    /// The two games of a pair share an opening, and the players swap sides.
    pub pair: usize,
    pub game: Game,
    /// The first player's side.
    pub side: Side,
    /// How long each player took over each move.
    pub times: [Vec<Duration>; 2],
}

/// A game still going after this many plies scores a half.
fn ply_limit(variant: Variant) -> usize {
    match variant.family() {
        Family::Tafl if variant.size() <= SMALL_BOARD => 200,
        Family::Tafl => 400,
        Family::RuinLink => 5_000,
    }
}

pub struct Referee<'a> {
    args: &'a Args,
    /// The players stay seated until the variant changes or one of them is at fault.
    table: Option<(Variant, [Player; 2])>,
}

impl<'a> Referee<'a> {
    pub fn new(args: &'a Args) -> Self {
        Self { args, table: None }
    }

    /// Plays the match's game of this number.
    pub fn play(&mut self, number: usize) -> Result<Played> {
        let (pair, side) = (number / 2, Side::BOTH[number % 2]);
        let variant = self.args.game[pair / self.args.pairs as usize];
        let mut players = match self.table.take() {
            Some((seated_for, players)) if seated_for == variant => players,
            _ => self.seat(variant)?,
        };
        let mut random = Pcg32::seed_from_u64(self.args.seed.rotate_left(32) ^ pair as u64);
        let game = if self.args.even {
            opening::even(variant, &mut random)?
        } else {
            opening::any(variant, &mut random)
        };
        let mut played = Played { pair, game, side, times: Default::default() };
        self.play_out(&mut players, &mut played, random.random::<u64>() ^ number as u64)?;
        self.table = Some((variant, players));
        Ok(played)
    }

    fn seat(&self, variant: Variant) -> Result<[Player; 2]> {
        let patience = Duration::from_secs(self.args.patience.into());
        let [first, second] = [&self.args.first, &self.args.second].map(|entrant| {
            entrant.seat(variant, patience).with_context(|| format!("{entrant}, at its start"))
        });
        Ok([first?, second?])
    }

    fn play_out(&self, players: &mut [Player; 2], played: &mut Played, seed: u64) -> Result<()> {
        let Played { game, side, times, .. } = played;
        let entrants = [&self.args.first, &self.args.second];
        for (player, entrant) in players.iter_mut().zip(entrants) {
            player.new_game().with_context(|| format!("{entrant}, at the start of a game"))?;
        }
        while game.outcome().is_none() && game.plies() < ply_limit(game.variant()) {
            let seat = usize::from(game.side_to_move() != *side);
            let start = Instant::now();
            let choice = players[seat].choose(game, self.args.limits(), seed);
            times[seat].push(start.elapsed());
            let played = choice.and_then(|mv| {
                game.play(mv).map(drop).with_context(|| format!("its move {mv} is illegal"))
            });
            let entrant = entrants[seat];
            played.with_context(|| {
                format!("{entrant}, in {} after {}", game.variant(), describe(game))
            })?;
        }
        Ok(())
    }
}
