//! Positions with an exit fort half built.
//!
//! A network that never meets forts never proposes one, and so never meets them.

use longhouse_rules::{Piece, Position, Side, Square, Symmetry};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

/// How many of its men are then put out of place, at most.
const MOST_STRAYS: u32 = 3;

/// `position` with the king and a few defenders carried to an edge, unless it has too few of them.
pub fn half_built_fort(position: &Position, random: &mut Pcg32) -> Option<Position> {
    let (variant, size) = (position.variant(), position.variant().size());
    let width = random.random_range(2..=3);
    let left = random.random_range(1..size - width);
    let inside = (left..left + width).map(|file| Square::new(file, 0)).collect::<Vec<_>>();
    let mut wall = vec![Square::new(left - 1, 0), Square::new(left + width, 0)];
    wall.extend(inside.iter().map(|square| Square::new(square.file(), 1)));
    // A corner closes the wall, and needs no defender.
    wall.retain(|square| square.rank() > 0 || ![0, size - 1].contains(&square.file()));

    let mut pieces: Vec<(Square, Piece)> = position.pieces().collect();
    pieces.retain(|&(_, piece)| piece != Piece::King);
    // Attackers in the way leave the board, and the nearest defenders make the wall.
    pieces.retain(|(square, piece)| {
        *piece == Piece::Defender || !(inside.contains(square) || wall.contains(square))
    });
    pieces.sort_by_key(|&(square, piece)| {
        let is_in_the_way = inside.contains(&square) || wall.contains(&square);
        (piece != Piece::Defender, !is_in_the_way, square.rank() + square.file().abs_diff(left))
    });
    let builders = pieces.get_mut(..wall.len())?;
    for ((square, piece), &place) in builders.iter_mut().zip(&wall) {
        *square = (*piece == Piece::Defender).then_some(place)?;
    }
    pieces.retain(|(square, _)| !inside.contains(square));
    pieces.push((*inside.choose(random)?, Piece::King));

    for _ in 0..random.random_range(1..=MOST_STRAYS) {
        stray(&mut pieces, wall.len(), size, random);
    }
    let side = *Side::BOTH.choose(random)?;
    let built = Position::compose(variant, &pieces, side).ok()?;
    built
        .outcome()
        .is_none()
        .then(|| Symmetry::all().choose(random).map(|turn| turn.of_position(&built)))?
}

/// Puts one of the first `builders` pieces, or the king, on a free square a few steps away.
fn stray(pieces: &mut [(Square, Piece)], builders: usize, size: u8, random: &mut Pcg32) {
    let drawn = random.random_range(0..=builders as u32) as usize;
    let index = if drawn == builders { pieces.len() - 1 } else { drawn };
    let from = pieces[index].0;
    let file = from.file().saturating_add_signed(random.random_range(-2..=2)).clamp(1, size - 2);
    let to = Square::new(file, from.rank() + random.random_range(1..=2));
    if to.rank() < size / 2 && pieces.iter().all(|&(square, _)| square != to) {
        pieces[index].0 = to;
    }
}

#[cfg(test)]
mod tests {
    use longhouse_rules::{Game, Reason, Variant};
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn no_game_is_over_and_some_are_a_move_from_a_fort() {
        let (start, mut random) = (Position::start(Variant::Copenhagen), Pcg32::seed_from_u64(1));
        let built: Vec<Game> = (0..400)
            .filter_map(|_| half_built_fort(&start, &mut random))
            .map(Game::from_position)
            .collect();
        let is_near = |game: &&Game| {
            game.legal_moves().into_iter().any(|mv| {
                let mut game = Game::clone(game);
                game.play(mv).unwrap();
                game.outcome().is_some_and(|outcome| outcome.reason == Reason::ExitFort)
            })
        };
        assert!(built.len() > 200);
        assert!(built.iter().all(|game| game.outcome().is_none()));
        assert!(built.iter().filter(is_near).count() > 4);
    }
}
