//! Tafl positions that are a few moves from an ending which games seldom reach.

use longhouse_rules::{Family, Piece, Position, Side, Square, Symmetry, Variant, with_fixed_rules};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg32;

type Pieces = Vec<(Square, Piece)>;

/// The defenders huddled round the throne, in a ring from which a few attackers have stepped away.
pub fn half_closed_ring(game: Variant, random: &mut Pcg32) -> Option<Position> {
    let (size, start) = (game.size(), Position::start(game));
    let [attackers, defenders] =
        [Side::ATTACKERS, Side::DEFENDERS].map(|side| start.count(side) as usize);
    let mut inside = vec![Square::centre(size)];
    let area = random.random_range(attackers - 2..=attackers * 5 / 3);
    while inside.len() < area {
        // A square with several neighbours inside is listed as often, which keeps the shape round.
        inside.push(
            *around(&inside, size).choose(random).filter(|&&square| !square.is_on_edge(size))?,
        );
    }
    let mut ring = around(&inside, size);
    ring.sort();
    ring.dedup();
    ring.shuffle(random);
    let mut pieces: Pieces = ring.iter().map(|&square| (square, Piece::Attacker)).collect();
    inside[1..].shuffle(random);
    pieces.push((inside[random.random_range(0..=1)], Piece::King));
    pieces.extend(
        inside[2..]
            .iter()
            .take(random.random_range(defenders * 2 / 5..=defenders * 3 / 4))
            .map(|&square| (square, Piece::Defender)),
    );
    (0..random.random_range(2..=4)).for_each(|index| stray(game, &mut pieces, index, random));
    (ring.len() <= attackers).then(|| finish(game, &pieces, random))?
}

/// `position` with a row of one side's men carried to an edge, and their enemies nearly round them.
pub fn half_built_shieldwall(position: &Position, random: &mut Pcg32) -> Option<Position> {
    let (game, size) = (position.variant(), position.variant().size());
    let (width, side) = (random.random_range(2..=4), *Side::BOTH.choose(random)?);
    let left = random.random_range(1..size - width);
    let [builder, victim] = [side, !side].map(|side| Piece::of(Family::Tafl, side));
    let ends = [left - 1, left + width].map(|file| Square::new(file, 0));
    let fronts = (left..left + width).map(|file| Square::new(file, 1));
    let mut wall: Pieces = fronts
        .chain(ends)
        .filter(|square| !square.is_corner(size))
        .map(|square| (square, builder))
        .collect();
    wall.shuffle(random);
    // The first to stray is at an end, from where the wall is closed.
    wall.sort_by_key(|(square, _)| square.rank());
    wall[1..].shuffle(random);
    wall.extend((left..left + width).map(|file| (Square::new(file, 0), victim)));

    // The nearest men make the wall, and any others in the way leave the board.
    let mut rest: Pieces = position.pieces().collect();
    rest.sort_by_key(|(square, _)| square.rank() + square.file().abs_diff(left + width / 2));
    for &(_, piece) in &wall {
        rest.remove(rest.iter().position(|&(_, other)| other == piece)?);
    }
    rest.retain(|(square, _)| wall.iter().all(|(taken, _)| taken != square));
    wall.extend(rest);
    (0..random.random_range(1..=2)).for_each(|index| stray(game, &mut wall, index, random));
    finish(game, &wall, random)
}

/// `position` with the king carried out to the field, and so many `hunters` a move or so from him.
pub fn king_abroad(position: &Position, hunters: usize, random: &mut Pcg32) -> Option<Position> {
    let (game, size) = (position.variant(), position.variant().size());
    let mut field: Vec<_> = Square::all(size).filter(|&square| !square.is_on_edge(size)).collect();
    field.retain(|&square| position.piece_at(square).is_none());
    let king = *field.choose(random)?;
    let mut posts = around(&[king], size);
    posts.retain(|&post| position.piece_at(post).is_none() && game.restriction(post).is_none());
    posts.shuffle(random);
    posts.truncate(hunters);

    let mut pieces: Pieces = position.pieces().filter(|&(_, piece)| piece != Piece::King).collect();
    let distance = |at: Square| at.steps_to(king);
    pieces.sort_by_key(|&(at, piece)| (piece != Piece::Attacker, distance(at) == 1, distance(at)));
    pieces.iter_mut().zip(&posts).for_each(|(piece, &post)| piece.0 = post);
    pieces.push((king, Piece::King));
    (0..posts.len().min(random.random_range(1..=3)))
        .for_each(|index| stray(game, &mut pieces, index, random));
    finish(game, &pieces, random)
}

fn around(squares: &[Square], size: u8) -> Vec<Square> {
    squares
        .iter()
        .flat_map(|square| square.neighbours(size))
        .filter(|square| !squares.contains(square))
        .collect()
}

/// Has a soldier make a move at random, if it has one.
fn stray(game: Variant, pieces: &mut Pieces, index: usize, random: &mut Pcg32) {
    let (from, piece) = pieces[index];
    let position = Position::compose(game, pieces, piece.side());
    let Ok(Position::Tafl(position)) = position else { return };
    let destinations: Vec<Square> = with_fixed_rules!(&position, board => {
        board.destinations(from.into()).map(Square::from).collect()
    });
    pieces[index].0 = destinations.choose(random).map_or(from, |&to| to);
}

fn finish(game: Variant, pieces: &Pieces, random: &mut Pcg32) -> Option<Position> {
    let position = Position::compose(game, pieces, *Side::BOTH.choose(random)?).ok()?;
    let turned = Symmetry::all().choose(random)?.of_position(&position);
    turned.outcome().is_none().then_some(turned)
}
