//! `levels` and `dial`, and ratings in place of levels.

use crate::{assert_refused, longhouse};

#[test]
fn levels_are_listed_weakest_first_with_their_ratings() {
    let out = longhouse("levels --game brandubh", "").out;
    assert!(
        out.starts_with("{\"level\":\"easy\",\"rating\":600}\n{\"level\":\"medium\","),
        "{out}"
    );
    assert_eq!(longhouse("levels --game flip-12", "").out.lines().count(), 8);
}

#[test]
fn a_rating_stands_wherever_a_level_does() {
    let play = |level: &str| {
        let out = longhouse(&format!("engine --game flip-8 --level {level} --seed 1"), "go\n").out;
        out.lines().last().unwrap().to_owned()
    };
    assert_eq!(play("600"), play("1"));
    assert!(play("1234").starts_with("bestmove "));
    let out = longhouse("match 1000 650 --game brandubh,flip-8 --pairs 1", "").out;
    assert!(out.starts_with("1000 against 650: 4 games"), "{out}");
    assert_refused("engine --game brandubh --level 599", "from 600 up");
}

#[test]
fn someone_who_has_just_read_the_rules_beats_the_lowest_level() {
    for (game, pairs) in [("copenhagen", 100), ("brandubh", 50), ("destroy-8", 40), ("flip-8", 20)]
    {
        let out = longhouse(&format!("match counter 600 --game {game} --pairs {pairs}"), "").out;
        let (_, score) = out.split_once("score: ").unwrap();
        assert!(score.split('%').next().unwrap().parse::<f32>().unwrap() > 50.0, "{out}");
    }
}

#[test]
fn the_dial_is_measured_step_by_step() {
    let out = longhouse("dial --game brandubh --pairs 1", "").out;
    assert!(out.starts_with("800 against 600: ") && out.contains("\n1000 against 800: "), "{out}");
    assert!(out.lines().all(|line| line.ends_with(", 2 games")), "{out}");
    assert_refused("dial --game flip-8,destroy-8", "only the sizes of one game");
}
