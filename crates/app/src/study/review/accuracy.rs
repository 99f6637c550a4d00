//! How accurately a side played. docs/players/review.md gives the formula.

use longhouse_rules::{Game, Side};

use super::{
    Review,
    mistake::{BLUNDER, MISTAKE},
};

/// The mean score of the side's moves, once every position has been studied.
pub(super) fn of(review: &Review, game: &Game, side: Side) -> Option<u8> {
    let own = (0..game.plies()).filter(|&ply| game.positions()[ply].side_to_move() == side);
    let scores = own.filter_map(|ply| score(review, game, ply, side));
    let (sum, count) = scores.fold((0, 0), |(sum, count), score| (sum + score, count + 1));
    (sum + count / 2).checked_div(count).map(|mean| mean as u8)
}

/// From 100 down to 0 for a blunder. `None` with too few chances left for a mistake to show.
fn score(review: &Review, game: &Game, ply: usize, side: Side) -> Option<u32> {
    let (before, after) = (review.chance(ply, side)?, review.chance(ply + 1, side)?);
    let cost = match review.mistakes().iter().find(|mistake| mistake.ply == ply) {
        Some(mistake) => mistake.cost.max(if mistake.is_blunder { BLUNDER } else { MISTAKE }),
        None if before < MISTAKE => return None,
        None if review.is_best_move(game, ply) => 0,
        None => before.saturating_sub(after).min(MISTAKE),
    };
    Some(100 * u32::from(BLUNDER.saturating_sub(cost)) / u32::from(BLUNDER))
}
