//! What each level promises. How strong they are is measured by `longhouse match`.

use std::collections::HashSet;

use longhouse_engine::{Level, StoppedClock, Strength};
use longhouse_rules::{Family, Game, Side, Variant};

use crate::{engine, loses_within, nodes, play_within, random_game, wins_within};

#[test]
fn levels_are_named_and_ordered_weakest_first() {
    for (family, names) in
        [(Family::Tafl, "easy medium hard"), (Family::RuinLink, "1 2 3 4 5 6 7 8")]
    {
        let levels: Vec<Level> =
            names.to_uppercase().split(' ').map(|name| name.parse().unwrap()).collect();
        assert_eq!(levels, Level::all(family));
        assert!(levels.is_sorted() && levels.iter().all(|level| level.family() == family));
        let json = serde_json::to_value(&levels).unwrap();
        assert_eq!(json, serde_json::json!(names.split(' ').collect::<Vec<_>>()));
        assert_eq!(serde_json::from_value::<Vec<Level>>(json).unwrap(), levels);
    }
    assert!("9".parse::<Level>().is_err());
}

#[test]
fn medium_never_misses_a_win_in_one_or_allows_an_avoidable_loss_in_one() {
    let (mut wins, mut escapes) = (0, 0);
    for (variant, games) in [(Variant::Brandubh, 40), (Variant::Copenhagen, 4)] {
        let mut engine = engine(variant);
        for seed in 0..games {
            let mut game = random_game(variant, 2_000, seed);
            for _ in 0..game.plies().min(8) {
                game.undo();
                let (mv, moves) = (
                    engine
                        .play(&game, "medium".parse().unwrap(), seed, &StoppedClock)
                        .unwrap()
                        .best,
                    game.legal_moves(),
                );
                if moves.iter().any(|&mv| wins_within(&mut game, mv, 1)) {
                    assert!(wins_within(&mut game, mv, 1), "{:?}", game.position());
                    wins += 1;
                } else if loses_within(&mut game, mv, 2) {
                    assert!(
                        moves.iter().all(|&mv| loses_within(&mut game, mv, 2)),
                        "{:?}",
                        game.position()
                    );
                } else {
                    escapes += usize::from(moves.iter().any(|&mv| loses_within(&mut game, mv, 2)));
                }
            }
        }
    }
    assert!(wins > 20 && escapes > 20, "{wins} wins and {escapes} escapes are too few to tell");
}

#[test]
fn a_lower_level_plays_the_same_whatever_was_searched_before() {
    for variant in [Variant::Copenhagen, Variant::Destroy8] {
        let (game, mut used) = (random_game(variant, 12, 1), engine(variant));
        for &level in Level::all(variant.family()).split_last().unwrap().1 {
            used.analyse(&game, nodes(5_000), &StoppedClock);
            let strength = Strength::from(level);
            assert!(strength.limits(variant).nodes.is_some());
            assert_eq!(
                used.play(&game, strength, 7, &StoppedClock),
                engine(variant).play(&game, strength, 7, &StoppedClock)
            );
        }
    }
}

#[test]
fn the_top_level_brings_home_a_siege_that_has_stalled() {
    let mut game = Game::new(Variant::Copenhagen);
    for mv in include_str!("caged_king.txt").split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let (stalled, last_ply) = (game.clone(), game.plies() + 100);
    let [mut attackers, mut defenders] = [Variant::Copenhagen; 2].map(engine);
    let (top, limits) = (Level::top(Family::Tafl), nodes(10_000));
    while game.outcome().is_none() && game.plies() < last_ply {
        let player =
            if game.side_to_move() == Side::ATTACKERS { &mut attackers } else { &mut defenders };
        game.play(play_within(player, &game, top, limits, 1).best).unwrap();
    }
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Side::ATTACKERS));
    assert_eq!(
        attackers.analyse(&stalled, limits, &StoppedClock),
        engine(Variant::Copenhagen).analyse(&stalled, limits, &StoppedClock),
        "the squeeze leaves no trace"
    );
}

#[test]
fn games_vary_at_every_level() {
    for variant in [Variant::Copenhagen, Variant::Brandubh, Variant::Flip8] {
        for &level in Level::all(variant.family()) {
            let opening = |seed| {
                let (mut game, mut engine) = (Game::new(variant), engine(variant));
                for _ in 0..2 {
                    let analysis = play_within(&mut engine, &game, level, nodes(2_000), seed);
                    game.play(analysis.best).unwrap();
                }
                game.position().hash()
            };
            assert!((0..5).map(opening).collect::<HashSet<_>>().len() > 1, "{variant} {level}");
        }
    }
}
