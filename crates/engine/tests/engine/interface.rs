//! What the page and the command line rely on.

use std::cell::Cell;
use std::time::Duration;

use longhouse_engine::{Clock, Engine, Level, Limits, StoppedClock, WeightsError, weights};
use longhouse_rules::{Game, Position, Variant};

use crate::{analyse, engine, nodes, play_within, random_game};

/// A very slow device: a tenth of a second passes between any two looks at the clock.
#[derive(Default)]
struct RacingClock(Cell<Duration>);

impl Clock for RacingClock {
    fn elapsed(&self) -> Duration {
        self.0.replace(self.0.get() + Duration::from_millis(100))
    }
}

fn time_taken(game: &Game, level: Level) -> Duration {
    let clock = RacingClock::default();
    let mv = engine(game.variant()).play(game, level.into(), 1, &clock).unwrap().best;
    assert!(game.legal_moves().contains(&mv));
    clock.0.get()
}

fn brandubh(position: &str) -> Game {
    Game::from_position(Position::parse(Variant::Brandubh, position).unwrap())
}

#[test]
fn every_level_moves_in_time_on_a_slow_device() {
    for variant in Variant::ALL {
        let games = [
            random_game(variant, 6, 1),
            random_game(variant, usize::from(variant.size()).pow(2) - 17, 1),
        ];
        for game in games.iter().filter(|game| game.outcome().is_none()) {
            for &level in Level::all(variant.family()) {
                assert!(time_taken(game, level) <= Duration::from_secs(2), "{variant} {level}");
            }
        }
    }
}

#[test]
fn the_top_level_does_not_dwell_on_an_only_move_or_a_proved_win() {
    let one_block = brandubh("/1t1K3/7/7/7/4t2/7/7/ a");
    let wins_in_three = brandubh("/7/7/7/2K4/7/5t1/7/ d");
    for game in [one_block, wins_in_three] {
        assert!(
            time_taken(&game, Level::top(game.variant().family())) <= Duration::from_millis(800)
        );
    }
}

#[test]
fn an_only_move_still_gets_a_real_analysis() {
    let rows = "/WBWBWBWB/WBWBWBWB/BWBWBWBW/BWBWBWBW/WBWBWBWB/WBWBWBWB/BWBWBWBW/BWBWW1WB/ w";
    let game = Game::from_position(Position::parse(Variant::Destroy8, rows).unwrap());
    assert_eq!(game.legal_moves().len(), 1);
    assert!(analyse(&game, 5_000).depth > 1);
}

#[test]
fn a_finished_game_has_no_move() {
    let game = brandubh("/K6/7/7/3t3/7/7/7/ a");
    assert_eq!(engine(game.variant()).play(&game, "easy".parse().unwrap(), 1, &StoppedClock), None);
}

#[test]
fn crowded_and_bare_composed_boards_are_searched_too() {
    let crowded = "/1ttttttttt1/ttttttttttt/TTTTTTTTTTT/TTTTTTTTTTT/11/5K5/11/TTTTTTTTTTT/ttttttttttt/ttttttttttt/tT9/ d";
    for position in [
        crowded,
        "/11/11/11/11/11/5K5/11/11/11/1t9/11/ a",
        "/t9T/11/11/11/11/3K1t5/11/11/11/11/11/ a",
    ] {
        let game = Game::from_position(Position::parse(Variant::Copenhagen, position).unwrap());
        let analysis = analyse(&game, 20_000);
        assert!(
            game.legal_moves().contains(&analysis.best) && (0.0..=1.0).contains(&analysis.chance)
        );
    }
}

#[test]
fn the_limits_hold_on_a_board_full_of_captures() {
    let position = "/1T1tTtT1tT1/1tTtT1tTtT1/TtT1tTtT1tT/T1tTtT1tTtT/tTtT1tTtT1t/tT1tTKT1tTt/1tTtT1tTtT1/TtT1tTtT1tT/T1tTtT1tTtT/tTtT1tTtT1t/1T1tTtT1tT1/ a";
    let game = Game::from_position(Position::parse(Variant::Copenhagen, position).unwrap());
    assert!(analyse(&game, 300_000).depth >= 2);
    let no_time = Limits { time: Some(Duration::ZERO), nodes: None };
    for &level in Level::all(game.variant().family()) {
        for limits in [no_time, nodes(1)] {
            let found = play_within(&mut engine(game.variant()), &game, level, limits, 1);
            assert!(game.legal_moves().contains(&found.best) && found.nodes < 10_100, "{found:?}");
        }
    }
}

#[test]
fn weights_that_did_not_arrive_whole_are_refused() {
    let error = |bytes: &[u8]| Engine::new(Variant::Flip8, bytes).err();
    let whole = weights(Variant::Flip8);
    assert_eq!(error(&whole[..whole.len() - 1]), Some(WeightsError::Damaged));
    let too_few = longhouse_engine::training::weights_file(Variant::Flip8, &[0; 99]);
    assert_eq!(error(&too_few), Some(WeightsError::WrongSize));
    assert_eq!(error(weights(Variant::Destroy8)), Some(WeightsError::WrongFile));
    assert_eq!(error(b"<!doctype html>Not found"), Some(WeightsError::WrongFile));
    assert_eq!(error(b""), Some(WeightsError::WrongFile));
}

#[test]
fn damaged_weights_are_refused() {
    for variant in Variant::ALL {
        let whole = weights(variant);
        let (mut half_zeroed, mut one_bit_off) = (whole.to_vec(), whole.to_vec());
        half_zeroed[whole.len() / 2..].fill(0);
        one_bit_off[100] ^= 1;
        for bytes in [half_zeroed, one_bit_off] {
            assert_eq!(Engine::new(variant, &bytes).err(), Some(WeightsError::Damaged));
        }
    }
}
