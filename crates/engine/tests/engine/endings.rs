//! Wins and losses in two, whichever rule ends the game, against plain minimax.

use std::collections::BTreeMap;

use longhouse_engine::{Engine, Level, StoppedClock};
use longhouse_rules::{Family, Game, Move, Position, Variant};

use crate::minimax::{loses, wins};
use crate::{engine, nodes, play_within, random_game, real_games};

fn top_move(engine: &mut Engine, game: &Game, limit: u64) -> Move {
    play_within(engine, game, Level::top(Family::Tafl), nodes(limit), 1).best
}

/// How often each kind of position has been checked.
#[derive(Debug, Default)]
struct Checked {
    wins: usize,
    avoidable_losses: usize,
}

impl Checked {
    /// The top level and analysis take a win in two, and avoid a loss in two if any move does.
    fn check(&mut self, engine: &mut Engine, game: &Game) {
        let moves = game.legal_moves();
        let can_win = moves.iter().any(|&mv| wins(game, mv, 3));
        let can_err = || {
            moves.iter().any(|&mv| loses(game, mv, 4))
                && moves.iter().any(|&mv| !loses(game, mv, 4))
        };
        if !can_win && !can_err() {
            return;
        }
        *(if can_win { &mut self.wins } else { &mut self.avoidable_losses }) += 1;
        let analysed = engine.analyse(game, nodes(100_000), &StoppedClock).unwrap().best;
        for mv in [analysed, top_move(engine, game, 100_000)] {
            let is_right = if can_win { wins(game, mv, 3) } else { !loses(game, mv, 4) };
            assert!(is_right, "{mv} in {}", game.position());
        }
    }

    /// Checks the positions three and four plies before the end.
    fn check_ending(&mut self, engine: &mut Engine, mut game: Game) {
        for plies in [3, 4].map(|before_end| game.plies().saturating_sub(before_end)) {
            game.truncate(plies);
            self.check(engine, &game);
        }
    }
}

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
    for variant in [Variant::Copenhagen, Variant::Brandubh] {
        let (mut engine, mut checked) = (engine(variant), Checked::default());
        for seed in 0..16 {
            let mut game = random_game(variant, 4, seed);
            let level = |game: &Game| Level::all(Family::Tafl)[(game.plies() + seed as usize) % 2];
            while let Some(found) = engine.play(&game, level(&game).into(), seed, &StoppedClock) {
                game.play(found.best).unwrap();
            }
            checked.check_ending(&mut engine, game);
        }
        assert!(checked.wins >= 4 && checked.avoidable_losses >= 4, "{variant}: {checked:?}");
    }
}

/// The real games that end on the board.
fn finished_games(variant: Variant) -> Vec<Game> {
    real_games(variant).into_iter().filter(|game| game.outcome().is_some()).collect()
}

/// Checks one in `step` of the real games that end on the board.
fn check_real_endings(step: usize) {
    for variant in [Variant::Copenhagen, Variant::Brandubh] {
        let (mut engine, mut checked) = (engine(variant), Checked::default());
        for game in finished_games(variant).into_iter().step_by(step) {
            checked.check_ending(&mut engine, game);
        }
        println!("{variant}: {checked:?}");
        assert!(checked.wins > 0 && checked.avoidable_losses > 0);
    }
}

mod real_games {
    #[test]
    #[ignore = "needs LONGHOUSE_GAMES"]
    fn a_sample_of_endings_is_seen() {
        super::check_real_endings(16);
    }
}

#[test]
#[ignore = "takes minutes, and needs LONGHOUSE_GAMES"]
fn measure_wins_and_losses_in_two() {
    check_real_endings(1);
}

/// Five plies before the end of each real game, where the winner can force a win in three and no sooner.
#[test]
#[ignore = "takes minutes, and needs LONGHOUSE_GAMES"]
fn measure_wins_in_three() {
    let mut by_ending = BTreeMap::<_, [u32; 2]>::new();
    for variant in [Variant::Copenhagen, Variant::Brandubh] {
        for mut game in finished_games(variant) {
            let outcome = game.outcome().unwrap();
            game.truncate(game.plies().saturating_sub(5));
            if outcome.winner != Some(game.side_to_move()) {
                game.undo();
            }
            let can_win = |plies| game.legal_moves().into_iter().any(|mv| wins(&game, mv, plies));
            if !can_win(3) && can_win(5) {
                let is_found = wins(&game, top_move(&mut engine(variant), &game, 1_500_000), 5);
                let [found, all] =
                    by_ending.entry(format!("{variant} {:?}", outcome.reason)).or_default();
                (*found, *all) = (*found + u32::from(is_found), *all + 1);
            }
        }
    }
    println!("found, and all: {by_ending:?}");
    assert!(by_ending.values().all(|[found, all]| 10 * found >= 9 * all));
}
