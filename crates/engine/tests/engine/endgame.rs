//! The last squares of Flip, against plain minimax.

use longhouse_rules::{Position, Variant};

use crate::{analyse, random_game};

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
fn a_result_proved_from_sixteen_empty_squares_holds_to_the_end() {
    let mut game = random_game(Variant::Flip8, 48, 1);
    let mut forced = analyse(&game, 2_500_000).forced.unwrap();
    while game.outcome().is_none() {
        let analysis = analyse(&game, 2_500_000);
        assert_eq!(analysis.forced, Some(forced));
        game.play(analysis.best).unwrap();
        forced = forced.signum() - forced;
    }
}
