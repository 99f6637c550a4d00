//! What the dial promises at every setting. `longhouse dial` measures its steps.

use std::time::Duration;

use longhouse_engine::{Clock, Level, StoppedClock, Strength};
use longhouse_rules::{Game, Side, Variant};

use crate::{engine, random_game, wins_within};

fn settings(variant: Variant, step: usize) -> impl Iterator<Item = Strength> {
    Strength::dial(variant).step_by(step).map(move |rating| Strength::at(rating, variant))
}

#[test]
fn the_levels_are_marks_on_it_from_600_up_and_the_top_is_beyond_it() {
    for variant in Variant::ALL {
        let (levels, dial) = (Level::all(variant.family()), Strength::dial(variant));
        let ratings: Vec<u16> =
            levels.iter().map(|&level| Strength::from(level).rating(variant)).collect();
        let (top, marks) = ratings.split_last().unwrap();
        assert!(ratings[0] == 600 && ratings.is_sorted_by(|a, b| a < b));
        assert!(marks.iter().all(|mark| dial.contains(mark)) && top > dial.end());
        for (&level, &rating) in levels.iter().zip(&ratings) {
            assert_eq!(Strength::at(rating, variant).level(), Some(level));
        }
        assert!(Strength::at(*dial.end(), variant).limits(variant).nodes >= Some(100_000));
        assert_eq!(Strength::at(top - 1, variant).rating(variant), *dial.end());
        assert_eq!(Strength::at(0, variant).level(), Some(levels[0]));
    }
}

#[test]
fn the_ratings_that_players_have_earned_against_keep_their_places() {
    for (variant, marks, first_top) in [
        (Variant::Copenhagen, &[600, 1_200][..], 3_250),
        (Variant::Brandubh, &[600, 1_300], 2_000),
        (Variant::Destroy10, &[600, 1_400, 1_750, 2_150, 2_450, 2_900, 3_400], 4_200),
        (Variant::Flip10, &[600, 1_100, 1_350, 1_750, 2_150, 2_600, 2_900], 3_550),
    ] {
        let ratings: Vec<u16> = lower_levels(variant).map(|level| level.rating(variant)).collect();
        assert_eq!(ratings, marks);
        assert!(Strength::dial(variant).contains(&first_top), "{variant}");
    }
}

#[test]
fn a_rating_is_read_as_people_type_it() {
    let read = |text: &str| text.parse::<Strength>().map(|strength| strength.to_string());
    assert_eq!(read(" 1250\n").unwrap(), "1250");
    assert_eq!(read("Medium").unwrap(), "medium");
    assert_eq!(read("99999999999999999999").unwrap(), "65535");
    for text in ["599", "9", "-700", "1250.5", "", "match"] {
        assert!(read(text).unwrap_err().to_string().contains("from 600 up"), "{text}");
    }
}

#[test]
fn a_mark_s_rating_plays_as_its_name_does() {
    for variant in [Variant::Brandubh, Variant::Flip8] {
        let (game, mut engine) = (random_game(variant, 6, 1), engine(variant));
        for &level in Level::all(variant.family()).split_last().unwrap().1 {
            let number = Strength::from(level).rating(variant).to_string().parse().unwrap();
            let by_number = engine.play(&game, number, 3, &StoppedClock);
            assert_eq!(by_number, engine.play(&game, level.into(), 3, &StoppedClock));
        }
    }
}

fn lower_levels(variant: Variant) -> impl Iterator<Item = Strength> {
    let top = Level::top(variant.family());
    Level::all(variant.family()).iter().filter(move |&&level| level != top).map(|&it| it.into())
}

#[test]
fn only_the_top_level_has_a_time_limit() {
    for variant in Variant::ALL {
        for strength in settings(variant, 10).chain(lower_levels(variant)) {
            let limits = strength.limits(variant);
            assert!(limits.time.is_none() && limits.nodes.is_some(), "{strength} in {variant}");
        }
        let top = Strength::from(Level::top(variant.family())).limits(variant);
        assert!(top.time.is_some() && top.nodes.is_none(), "{variant}");
    }
}

struct SlowDevice;

impl Clock for SlowDevice {
    fn elapsed(&self) -> Duration {
        Duration::from_secs(60)
    }
}

#[test]
fn a_setting_is_the_same_opponent_on_any_device_and_after_any_search() {
    for variant in [Variant::Copenhagen, Variant::Destroy8] {
        let (game, mut used) = (random_game(variant, 12, 1), engine(variant));
        for strength in settings(variant, 330).chain(lower_levels(variant)) {
            assert_eq!(
                used.play(&game, strength, 7, &SlowDevice),
                engine(variant).play(&game, strength, 7, &StoppedClock)
            );
        }
    }
}

#[test]
fn every_setting_takes_a_win_in_one() {
    let (mut engine, mut wins) = (engine(Variant::Brandubh), 0);
    for seed in 0..40 {
        let mut game = random_game(Variant::Brandubh, 2_000, seed);
        let last = game.moves().last().unwrap();
        game.undo();
        if !wins_within(&mut game, last, 1) {
            continue;
        }
        wins += 1;
        for strength in settings(Variant::Brandubh, 70) {
            let mv = engine.play(&game, strength, seed, &StoppedClock).unwrap().best;
            assert!(wins_within(&mut game, mv, 1), "{strength} in {}", game.position());
        }
    }
    assert!(wins > 20);
}

#[test]
fn level_1_keeps_off_the_edge_more_than_chance_would() {
    let (variant, mut on_edge, mut moves) = (Variant::Flip12, 0, 0);
    let mut engine = engine(variant);
    for seed in 0..10 {
        let mut game = Game::new(variant);
        while game.plies() < 12 {
            let mv = engine.play(&game, "1".parse().unwrap(), seed, &StoppedClock).unwrap().best;
            let square = mv.to_string();
            let (file, rank) = square.split_at(1);
            on_edge += usize::from(["a", "l"].contains(&file) || ["1", "12"].contains(&rank));
            moves += 1;
            game.play(mv).unwrap();
        }
    }
    // The edge has 44 squares of the 144.
    assert!(on_edge < moves / 5, "{on_edge} of {moves}");
}

#[test]
fn brandubh_s_attackers_have_the_harder_task() {
    let top = Strength::from(Level::top(Variant::Brandubh.family()));
    let [attackers, defenders] =
        [Side::ATTACKERS, Side::DEFENDERS].map(|side| top.advantage(Variant::Brandubh, side));
    assert!(attackers < -100 && defenders == -attackers);
}
