//! `match`.

use crate::{LONGHOUSE, assert_refused, longhouse};

#[test]
fn a_match_between_a_command_and_a_level_is_scored_by_side_and_saved() {
    let file = format!("{}/match.txt", env!("CARGO_TARGET_TMPDIR"));
    let first = format!("\"'{LONGHOUSE}' engine --game {{game}} --seed 1\"");
    let run = longhouse(
        &format!(
            "match {first} random --game flip-8 --pairs 2 --nodes 2000 --threads 2 --save '{file}'"
        ),
        "",
    );
    assert!(run.succeeded, "{}", run.err);
    assert!(
        run.out.contains("flip-8 as white: +2 =0 -0\nflip-8 as black: +2 =0 -0\n"),
        "{}",
        run.out
    );
    let replayed = longhouse("replay --game flip-8", std::fs::read(file).unwrap()).out;
    assert_eq!(replayed.matches("board-full").count(), 4);
}

#[test]
fn the_sequential_test_ends_a_lopsided_match_early() {
    let out = longhouse("match counter random --game brandubh --pairs 5000 --sprt 0 50", "").out;
    assert!(out.contains(": 40 games") && out.contains("SPRT 0 to 50: passed"), "{out}");
}

#[cfg(unix)]
#[test]
fn a_fault_is_reported_and_never_scored() {
    let illegal = "while read line; do echo readyok; echo bestmove a1a1; done";
    let faults = [
        ("read line", "it crashed"),
        ("while read line; do :; done", "it hung"),
        (illegal, "a1a1 is illegal"),
        ("exec cat /dev/zero", "longer than 1 MB"),
    ];
    for (script, cause) in faults {
        let patience = if cause == "it hung" { 0 } else { 60 };
        let run = longhouse(
            &format!(
                "match \"sh -c '{script}'\" random --game brandubh --pairs 1 --patience {patience}"
            ),
            "",
        );
        assert!(
            !run.succeeded && run.err.contains(cause) && run.out.ends_with(": 0 games\n"),
            "{}{}",
            run.out,
            run.err
        );
    }
}

/// The commands that an engine heard in a pair of games. `on_uci` is its answer to `uci`.
#[cfg(unix)]
fn commands_heard(name: &str, on_uci: &str) -> Vec<String> {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    let script = format!(
        r#"while read command rest; do
             echo $command >> "$0.log"
             case $command in
               uci) {on_uci} ;;
               isready) echo readyok ;;
               position) position=$rest ;;
               go) printf 'position %s\ngo\n' "$position" | '{LONGHOUSE}' engine --game brandubh --level easy --seed 1 ;;
             esac
           done"#
    );
    std::fs::write(&path, script).unwrap();
    std::fs::write(format!("{path}.log"), "").unwrap();
    let run = longhouse(&format!("match \"sh '{path}'\" medium --game brandubh --pairs 1"), "");
    assert!(run.succeeded && run.out.contains(": 2 games"), "{}{}", run.out, run.err);
    let log = std::fs::read_to_string(format!("{path}.log")).unwrap();
    let mut commands: Vec<_> = log.lines().filter(|&it| it != "go").map(str::to_owned).collect();
    commands.dedup();
    commands
}

#[cfg(unix)]
#[test]
fn an_engine_is_told_uci_once_and_of_each_new_game_whether_it_answers_or_not() {
    let game = "ucinewgame isready position";
    for (name, on_uci) in [("polite.sh", "echo uciok"), ("silent.sh", ":")] {
        assert_eq!(commands_heard(name, on_uci).join(" "), format!("uci isready {game} {game}"));
    }
}

#[cfg(unix)]
#[test]
fn an_engine_that_fails_on_uci_plays_without() {
    assert_eq!(
        commands_heard("strict.sh", "exit 1").join(" "),
        "uci isready position isready position"
    );
}

#[test]
fn a_player_that_cannot_play_is_refused_at_once() {
    assert_refused("match easy 3 --game brandubh", "has no level 3");
    assert_refused("match easy hadr --game brandubh", "neither a level nor a program");
}
