//! Records of human play, from the folder that `LONGHOUSE_GAMES` names.

use std::{collections::BTreeSet, env, fs, io::Write, path::Path};

use longhouse_rules::{CaptureKind, Game, Square, Variant};

use crate::outcome_words;

#[test]
fn every_move_capture_and_ending_agrees() {
    let Some(folder) = env::var_os("LONGHOUSE_GAMES") else {
        // Unlike `eprintln!`, this is shown for a test that passes.
        writeln!(std::io::stderr(), "skipped the real games: LONGHOUSE_GAMES is not set").unwrap();
        return;
    };
    for (variant, count) in [(Variant::Copenhagen, 1752), (Variant::Brandubh, 525)] {
        let read = |ending| {
            fs::read_to_string(Path::new(&folder).join(format!("{variant}.{ending}"))).unwrap()
        };
        let (records, expected) = (read("csv"), read("expected.tsv"));
        assert_eq!(records.lines().count(), count);
        for (record, expected) in records.lines().zip(expected.lines().skip(1)) {
            let (line, expected) = expected.split_once('\t').unwrap();
            let game = replay(variant, record.split(',').next().unwrap());
            let (winner, reason) = outcome_words(&game).unwrap_or(("-".into(), "-".into()));
            let found = format!("{}\t{winner}\t{reason}\t{}", game.plies(), game.position());
            assert_eq!(found, expected, "{variant} line {line}");
        }
    }
}

fn replay(variant: Variant, moves: &str) -> Game {
    let mut game = Game::new(variant);
    for written in moves.split_whitespace().filter(|&word| word != "timeout") {
        if game.outcome().is_some() {
            break;
        }
        let mut parts = written.split('x');
        let turn = game.play(parts.next().unwrap().parse().unwrap()).unwrap();
        let marked: BTreeSet<Square> = parts.map(|square| square.parse().unwrap()).collect();
        let soldiers = turn.captures.iter().filter(|capture| capture.kind != CaptureKind::King);
        assert!(soldiers.map(|capture| capture.square).eq(marked), "{written} in {moves}");
    }
    game
}
