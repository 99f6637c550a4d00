//! Searches that give several lines, and that run in slices.

use std::collections::HashSet;

use longhouse_engine::{Engine, Line, Progress, Proof, Search, StoppedClock};
use longhouse_rules::{Game, Position, Reason, Variant};

use crate::{engine, nodes, random_game};

/// Runs a search in slices of `slice` nodes, until it has finished `depth` or has nothing more to find.
fn search(engine: &mut Engine, game: &Game, lines: usize, depth: u32, slice: u64) -> Search {
    let mut search = Search::of(game, lines).unwrap();
    loop {
        let limits = nodes(search.nodes().saturating_add(slice));
        let progress = engine.deepen(&mut search, limits, &StoppedClock);
        assert!(!search.lines().is_empty() && search.nodes() < 5_000_000);
        match progress {
            Progress::Deepened if search.depth() >= depth => return search,
            Progress::Finished => return search,
            _ => {}
        }
    }
}

/// Plays the line out, and holds it to what it claims.
fn check(game: &Game, line: &Line) {
    let mut end = game.clone();
    line.moves.iter().for_each(|&mv| assert!(end.play(mv).is_ok()));
    let (winner, plies) = match line.proof {
        Some(Proof::Win(plies)) => (Some(game.side_to_move()), plies.into()),
        Some(Proof::Loss(plies)) => (Some(!game.side_to_move()), plies.into()),
        Some(_) => (None, line.moves.len()),
        None => return,
    };
    let found = end.outcome().map(|outcome| (outcome.winner, line.moves.len()));
    assert!(
        found == Some((winner, plies)) || end.occurrences() == 2,
        "{line:?} in {}",
        game.position()
    );
}

#[test]
fn lines_are_legal_distinct_and_in_order_and_proved_ones_reach_their_result() {
    for variant in Variant::ALL {
        let (mut engine, mut proofs) = (engine(variant), 0);
        for (seed, before_end) in (0..).zip([1, 2, 3, 4, 5, 6, 8, 11, 40]) {
            let mut game = random_game(variant, 2_000, seed);
            game.truncate(game.plies().saturating_sub(before_end));
            let search = search(&mut engine, &game, 3, 6, 3_000);
            let lines = search.lines();
            let first_moves: HashSet<_> = lines.iter().map(|line| line.moves[0]).collect();
            assert_eq!(first_moves.len(), game.legal_moves().len().min(3));
            assert!(lines.is_sorted_by(|a, b| a.chance >= b.chance), "{lines:?}");
            lines.iter().for_each(|line| check(&game, line));
            proofs += lines.iter().filter(|line| line.proof.is_some()).count();
        }
        assert!(proofs > 0, "{variant}");
    }
}

#[test]
fn each_depth_is_reported_with_a_line_that_long() {
    let game = random_game(Variant::Destroy10, 20, 1);
    let (mut engine, mut search) = (engine(game.variant()), Search::of(&game, 3).unwrap());
    for depth in 1..=7 {
        assert_eq!(engine.deepen(&mut search, nodes(u64::MAX), &StoppedClock), Progress::Deepened);
        assert_eq!(search.depth(), depth);
        assert!(search.lines().iter().all(|line| line.moves.len() == depth as usize));
    }
}

#[test]
fn a_fort_is_shown_to_its_last_move() {
    let position = "/2t4t3/1t7t1/t3T1t4/T1t8/TT4T3t/3K3T2t/1T3T5/T10/t5T3t/1t6t2/2t5t2/ d";
    let mut game = Game::from_position(Position::parse(Variant::Copenhagen, position).unwrap());
    let search = search(&mut engine(game.variant()), &game, 1, 99, 100);
    let line = &search.lines()[0];
    line.moves.iter().for_each(|&mv| assert!(game.play(mv).is_ok()));
    assert_eq!(
        (line.proof, game.outcome().unwrap().reason),
        (Some(Proof::Win(3)), Reason::ExitFort)
    );
}

#[test]
fn short_slices_waste_little() {
    for (variant, plies, depth) in
        [(Variant::Copenhagen, 6, 13), (Variant::Flip8, 10, 11), (Variant::Flip8, 50, 99)]
    {
        // One search can take several times as long as another by chance, so the median is judged.
        let mut ratios = [1, 2, 3, 4, 5].map(|seed| {
            let game = random_game(variant, plies, seed);
            let [whole, sliced] = [u64::MAX, 2_000]
                .map(|slice| search(&mut engine(variant), &game, 3, depth, slice).nodes());
            100 * sliced / whole
        });
        ratios.sort_unstable();
        assert!(ratios[2] < 300, "{variant} {plies}: {ratios:?}");
    }
}

#[test]
fn the_next_position_gains_from_the_last() {
    let (mut warm, mut cold) = (0, 0);
    for seed in 0..4 {
        let mut game = random_game(Variant::Flip10, 10, seed);
        let mut used = engine(game.variant());
        game.play(search(&mut used, &game, 1, 15, u64::MAX).lines()[0].moves[0]).unwrap();
        warm += search(&mut used, &game, 1, 13, u64::MAX).nodes();
        cold += search(&mut engine(game.variant()), &game, 1, 13, u64::MAX).nodes();
    }
    assert!(2 * warm < cold, "{warm} and {cold}");
}
