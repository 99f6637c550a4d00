//! Counted move trees.

use std::ops::RangeBounds;

use longhouse_rules::{Game, Position, Variant, perft};

use crate::game_from;

const HUGE: u64 = 500_000_000;

fn check_counts(within: impl RangeBounds<u64>) {
    for row in include_str!("../data/perft.tsv").lines().skip(1) {
        let [variant, position, counts] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let position = Position::parse(variant.parse().unwrap(), position).unwrap();
        for (depth, leaves) in (1..).zip(counts.split(' ').map(|count| count.parse().unwrap())) {
            if within.contains(&leaves) {
                assert_eq!(perft(&position, depth), leaves, "{position:?} at depth {depth}");
            }
        }
    }
}

#[test]
fn counts_agree() {
    check_counts(..HUGE);
}

#[test]
#[ignore = "billions of leaves"]
fn huge_counts_agree() {
    check_counts(HUGE..);
}

#[test]
fn counting_stops_at_a_third_occurrence() {
    // So cramped that nine plies are few enough to walk through `Game`.
    let mut game =
        game_from(Variant::Brandubh, "/1tt1tt1/ttttttt/ttttttt/tttKttt/TTTTTTT/TTTTTTT/1TT1TT1/ a");
    let mut repetitions = 0;
    assert_eq!(perft(&game.start().clone(), 9), walk(&mut game, 9, &mut repetitions));
    assert!(repetitions > 0);
}

fn walk(game: &mut Game, depth: u32, repetitions: &mut u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    *repetitions += u32::from(game.occurrences() == 3);
    let mut leaves = 0;
    for mv in game.legal_moves() {
        game.play(mv).unwrap();
        leaves += walk(game, depth - 1, repetitions);
        game.undo();
    }
    leaves
}
