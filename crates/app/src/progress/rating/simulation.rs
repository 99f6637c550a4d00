//! Auto against players of known strength, whose results are drawn from the Elo formula.
//!
//! `cargo test -p longhouse-app --lib simulation -- --nocapture` prints the figures.

use std::ops::RangeInclusive;

use longhouse_engine::Strength;
use longhouse_rules::{Side, Variant};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::RatingTracker;
use crate::{
    game::{dial, setup::Computer},
    saved::Score,
};

/// RuinLink's sizes share a scale.
const GAMES: [Variant; 4] =
    [Variant::Copenhagen, Variant::Brandubh, Variant::Destroy8, Variant::Flip8];
/// The sides that a player takes in turn.
const HABITS: [[Side; 2]; 3] = [[Side::A; 2], [Side::B; 2], Side::BOTH];
const PLAYERS: usize = 50;
const COUNTED: RangeInclusive<usize> = 12..=40;
const FAIR: RangeInclusive<f64> = 0.35..=0.65;

/// Players of one strength, with one habit.
#[derive(Clone, Copy, Debug)]
struct Cell {
    variant: Variant,
    skill: u16,
    sides: [Side; 2],
}

impl Cell {
    fn chance(self, opponent: Strength, side: Side) -> f64 {
        let lead = i32::from(self.skill) - dial::par(opponent, self.variant, side);
        1.0 / (1.0 + 10f64.powf(f64::from(-lead) / 400.0))
    }

    /// What they would win if each game were against the most even setting for its side.
    fn ideal_share(self) -> f64 {
        let most_even = |side| {
            let chances = dial::settings(self.variant).map(|setting| self.chance(setting, side));
            chances.min_by(|a, b| (a - 0.5).abs().total_cmp(&(b - 0.5).abs())).unwrap()
        };
        self.sides.map(most_even).iter().sum::<f64>() / 2.0
    }

    /// The share of the counted games that one of them wins.
    fn career(self, random: &mut Pcg32) -> f64 {
        let (mut tracker, mut wins) = (RatingTracker::new(self.variant), 0);
        for game in 1..=*COUNTED.end() {
            let side = self.sides[game % 2];
            let strength = tracker.opponent(side);
            let has_won = random.random_bool(self.chance(strength, side));
            let score =
                Score { winner: Some(if has_won { side } else { !side }), ..Score::default() };
            tracker.add(side, Computer::new(strength, tracker.variant, true), score);
            wins += u32::from(has_won && COUNTED.contains(&game));
        }
        f64::from(wins) / COUNTED.count() as f64
    }
}

fn cells(variant: Variant) -> impl Iterator<Item = Cell> {
    let dial = Strength::dial(variant);
    let skills = (*dial.start()..*dial.end()).step_by(200).chain([*dial.end()]);
    skills.flat_map(move |skill| HABITS.map(|sides| Cell { variant, skill, sides }))
}

/// At the dial's ends a side can be so uneven that no setting gives an even game. There Auto
/// has to come close to the best that can be done.
#[test]
fn a_player_of_any_strength_wins_about_half_once_match_me_has_found_them() {
    let mut random = Pcg32::seed_from_u64(13);
    for variant in GAMES {
        let (mut shares, mut careers) = (Vec::new(), Vec::new());
        for cell in cells(variant) {
            let players: Vec<_> = (0..PLAYERS).map(|_| cell.career(&mut random)).collect();
            let (share, ideal) = (players.iter().sum::<f64>() / PLAYERS as f64, cell.ideal_share());
            if FAIR.contains(&share) {
                shares.push(share);
                careers.extend(players);
            } else {
                println!("{cell:?} wins {share:.2}, and against the most even setting {ideal:.2}");
                let [miss, least_miss] = [share, ideal].map(|share| (share - 0.5).abs());
                assert!(least_miss > 0.05 && miss < least_miss + 0.1, "{cell:?} wins {share:.2}");
            }
        }
        shares.sort_by(f64::total_cmp);
        let (least, most) = (shares[0], shares[shares.len() - 1]);
        let fair = careers.iter().filter(|&share| FAIR.contains(share)).count();
        println!("{variant}: each strength and habit wins {least:.2} to {most:.2} on average");
        println!("  {fair} of {} single players are within the range", careers.len());
    }
}
