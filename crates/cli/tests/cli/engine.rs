//! `engine` and `bench`.

use crate::{assert_refused, longhouse};

#[test]
fn it_answers_as_tafl_engines_do() {
    let input = "isready\r\n\nposition fen /7/7/7/2K4/7/5t1/7/ d moves c4c1 f6f5\ngo nodes 500\nquit\nisready\n";
    let out = longhouse("engine --game brandubh", input).out;
    let lines: Vec<&str> = out.lines().collect();
    assert!(
        matches!(lines[..], ["readyok", info, "bestmove c1a1" | "bestmove c1g1"] if info.contains("mate 1 ")),
        "{out}"
    );
}

#[test]
fn a_seed_repeats_a_level_and_other_seeds_vary_it() {
    let opening = |seed: u32| {
        let out =
            longhouse(&format!("engine --game destroy-10 --level 3 --seed {seed}"), "go\n").out;
        out.lines().last().unwrap().to_owned()
    };
    assert_eq!(opening(1), opening(1));
    assert!((2..8).any(|seed| opening(seed) != opening(1)));
}

#[test]
fn it_gives_no_move_for_a_game_that_it_could_not_follow() {
    let out =
        longhouse("engine --game flip-8", "position startpos moves a1 a1\ngo nodes 9\nisready\n")
            .out;
    assert!(
        out.contains("already a piece on a1") && out.ends_with("bestmove (none)\nreadyok\n"),
        "{out}"
    );
    let out = longhouse("engine --game flip-8", "go movetime soon\n").out;
    assert_eq!(out, "info string error: movetime needs a whole number\nbestmove (none)\n");
}

#[test]
fn it_refuses_what_belongs_to_another_game() {
    assert_refused("engine --game flip-8 --level hard", "choose from 1, 2,");
    assert_refused(
        "engine --game flip-8 --weights ../engine/weights/destroy-8.bin",
        "not the computer's weights",
    );
}

#[test]
fn bench_prints_the_engine_s_own_count() {
    let variant = longhouse_rules::Variant::Brandubh;
    let nodes =
        longhouse_engine::Engine::new(variant, longhouse_engine::weights(variant)).unwrap().bench();
    assert!(longhouse("bench --game brandubh", "").out.contains(&format!(" {nodes} nodes ")));
}
