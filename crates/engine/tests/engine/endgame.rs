//! The last squares of Flip, against plain minimax.

use longhouse_engine::{Limits, Progress, Search, StoppedClock};
use longhouse_rules::{Position, Variant};

use crate::{analyse, engine, random_game};

/// The final lead of the side to move.
fn minimax(position: &Position) -> i32 {
    let side = position.side_to_move();
    let leads =
        position.legal_moves().into_iter().map(|mv| -minimax(&position.after(mv).unwrap().0));
    leads.max().unwrap_or(position.count(side) as i32 - position.count(!side) as i32)
}

#[test]
fn the_last_squares_are_played_perfectly() {
    for (seed, variant) in
        (0..36).zip([Variant::Flip8, Variant::Flip10, Variant::Flip12].into_iter().cycle())
    {
        let empty = 1 + seed as usize % 7;
        let game = random_game(variant, usize::from(variant.size()).pow(2) - empty, seed);
        let (analysis, lead) = (analyse(&game, 100_000), minimax(game.position()));
        assert_eq!(
            -minimax(&game.position().after(analysis.best).unwrap().0),
            lead,
            "{:?}",
            game.position()
        );
        assert_eq!(analysis.forced, (lead != 0).then_some(lead.signum() as i16 * empty as i16));
    }
}

#[test]
fn three_lines_are_the_three_best_moves_and_end_as_those_do() {
    for (seed, variant) in (0..12).zip([Variant::Flip8, Variant::Flip10].into_iter().cycle()) {
        let game = random_game(variant, usize::from(variant.size()).pow(2) - 8, seed);
        let (mut engine, mut search) = (engine(variant), Search::of(&game, 3).unwrap());
        while engine.deepen(&mut search, Limits::default(), &StoppedClock) != Progress::Finished {}
        let lead = |mv| -minimax(&game.position().after(mv).unwrap().0);
        let mut leads: Vec<i32> = game.legal_moves().into_iter().map(lead).collect();
        leads.sort_by_key(|lead| -lead);
        for (line, expected) in search.lines().iter().zip(leads) {
            let end = line
                .moves
                .iter()
                .fold(*game.position(), |position, &mv| position.after(mv).unwrap().0);
            assert_eq!((lead(line.moves[0]), minimax(&end)), (expected, expected));
            assert!(line.proof.is_some() && end.outcome().is_some());
        }
    }
}

#[test]
fn a_result_proved_from_eighteen_empty_squares_holds_to_the_end() {
    let mut game = random_game(Variant::Flip8, 46, 1);
    let mut forced = analyse(&game, 8_000_000).forced.unwrap();
    while game.outcome().is_none() {
        let analysis = analyse(&game, 8_000_000);
        assert_eq!(analysis.forced, Some(forced));
        game.play(analysis.best).unwrap();
        forced = forced.signum() - forced;
    }
}
