//! Shared by the unit tests.

use longhouse_rules::{Position, Variant};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// The unfinished positions of one random game after another, the same on every run.
pub fn random_positions(variant: Variant) -> impl Iterator<Item = Position> {
    let mut random = Pcg32::seed_from_u64(1);
    std::iter::successors(Some(Position::start(variant)), move |position| {
        let (next, _) = position.after(*position.legal_moves().choose(&mut random)?).ok()?;
        Some(if next.outcome().is_some() { Position::start(variant) } else { next })
    })
}

/// Unfinished tafl positions with a crowd of one side around the king. Unlike random games, these
/// are often a move from a fort, a ring or a side that cannot move.
pub fn scattered_positions(variant: Variant) -> impl Iterator<Item = Position> {
    let (mut random, size) = (Pcg32::seed_from_u64(1), variant.size());
    let texts = std::iter::repeat_with(move || {
        let king = [(); 2].map(|()| random.random_range(0..size));
        let (near, far) = if random.random() { ('t', 'T') } else { ('T', 't') };
        let (radius, crowd) = (random.random_range(1..6), random.random_range(0.3..0.9));
        let strays = random.random_range(0.0..0.3_f64).powi(2);
        let mut text = String::from("/");
        for (rank, file) in (0..size * size).map(|cell| (cell / size, cell % size)) {
            let distance = file.abs_diff(king[0]) + rank.abs_diff(king[1]);
            let from_centre = [file, rank].map(|at| at.abs_diff(size / 2));
            text.push(match distance {
                0 => 'K',
                _ if from_centre == [0; 2] || from_centre == [size / 2; 2] => '.',
                _ if distance.abs_diff(radius) <= 1 && random.random_bool(crowd) => near,
                _ if random.random_bool(strays) => far,
                _ => '.',
            });
            text.extend((file == size - 1).then_some('/'));
        }
        let text = (1..=size)
            .rev()
            .fold(text, |text, run| text.replace(&".".repeat(run.into()), &run.to_string()));
        text + if random.random() { " a" } else { " d" }
    });
    let positions = texts.filter_map(move |text| Position::parse(variant, &text).ok());
    positions.filter(|position| position.outcome().is_none())
}
