//! Wins and losses in two, whichever rule ends the game, against plain minimax.

use longhouse_engine::StoppedClock;
use longhouse_rules::{Game, Move, Position, Variant};

use crate::support::endings::{Checked, check_played_endings};
use crate::support::tafl_games;
use crate::{engine, nodes, random_game};

#[test]
fn a_quiet_move_towards_a_fort_or_a_ring_is_found() {
    let (mut engine, mut checked) = (engine(Variant::Copenhagen), Checked::default());
    for position in [
        "/2t4t3/1t7t1/t3T1t4/T1t8/TT4T3t/3K3T2t/1T3T5/T10/t5T3t/1t6t2/2t5t2/ d",
        "/6tt3/5t2t2/4t4t1/3t3T2t/2t3K4/2t7t/3t4tt1/4t2t3/5tt4/11/11/ a",
        // All but a few of 140 moves lose, which the search alone takes too long to find out.
        "/2t4t3/1t7t1/t3T1t4/T9t/TT4T3t/3K3T2t/1T3T5/T10/t5T3t/1t6t2/2t5t2/ a",
        "/1tt1T2Tt2/t2T2T2t1/t2T6t/11/5K5/t10/t5T3t/1t6tt1/2t2T1t3/3tT1t4/3t1t5/ a",
    ] {
        checked.check(
            &mut engine,
            &Game::from_position(Position::parse(Variant::Copenhagen, position).unwrap()),
        );
    }
    assert_eq!((checked.wins, checked.avoidable_losses), (2, 2));
}

#[test]
fn a_win_in_two_is_not_passed_over_for_a_longer_one_that_was_found_first() {
    let position = "/4ttt4/3t7/2t1t6/t1K2t5/2tt1T4t/2ttT2T1tt/t1TTT4tt/11/11/4ttt4/4ttt4/ a";
    let game = Game::from_position(Position::parse(Variant::Tawlbwrdd, position).unwrap());
    let mut checked = Checked::default();
    checked.check(&mut engine(Variant::Tawlbwrdd), &game);
    assert_eq!(checked.wins, 1);
}

#[test]
fn a_long_win_in_one_line_does_not_hold_up_the_search_for_a_ring_in_three() {
    let position = "/4ttt4/3t3t3/2t5t2/1t6t2/t2T2T2t1/t4K2t2/t6t3/6t3t/t4t5/1t2t6/2tt7/ a";
    let game = Game::from_position(Position::parse(Variant::Copenhagen, position).unwrap());
    let found = engine(Variant::Copenhagen).analyse(&game, nodes(1_500_000), &StoppedClock);
    assert_eq!(found.unwrap().forced, Some(5));
}

#[test]
fn endings_by_repetition_are_seen() {
    let (mut engine, mut checked) = (engine(Variant::Brandubh), Checked::default());
    for seed in 0..12 {
        // Both sides go to and fro, until a position has come for the third time.
        let mut game = random_game(Variant::Brandubh, 8 + seed as usize, seed);
        for _ in 0..8 {
            let earlier = game.turns()[game.plies() - 2].mv;
            let back = Move::Slide { from: earlier.target(), to: earlier.origin().unwrap() };
            checked.check(&mut engine, &game);
            if game.play(back).is_err() {
                break;
            }
        }
    }
    assert!(checked.wins >= 4 && checked.avoidable_losses >= 4, "{checked:?}");
}

#[test]
fn the_endings_of_self_play_are_seen() {
    for variant in tafl_games() {
        let checked = check_played_endings(variant, 16);
        assert!(checked.wins >= 4 && checked.avoidable_losses >= 4, "{variant}: {checked:?}");
    }
}

mod real_games {
    #[test]
    #[ignore = "needs LONGHOUSE_GAMES"]
    fn a_sample_of_endings_is_seen() {
        crate::support::endings::check_real_endings(16);
    }
}
