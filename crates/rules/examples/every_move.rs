//! Times Copenhagen's perft 4 the slow way, as a search has to: even on the last ply, every move is
//! made and checked for the end of the game.

use std::hint::black_box;
use std::time::Instant;

use longhouse_rules::{Position, Variant, tafl, with_fixed_rules};

const DEPTH: u32 = 4;

fn leaves<const N: u8, R: tafl::Rules>(position: &tafl::Position<N, R>, depth: u32) -> u64 {
    let mut count = 0;
    position.moves().for_each(|mv| {
        let mut next = *position;
        let taken = next.play(mv);
        let is_over = next.outcome_after(mv, &taken).is_some();
        if depth == 1 {
            black_box((&next, is_over));
            count += 1;
        } else if !is_over {
            count += leaves(&next, depth - 1);
        }
    });
    count
}

fn main() {
    let Position::Tafl(start) = Position::start(Variant::Copenhagen) else { unreachable!() };
    let began = Instant::now();
    let count = with_fixed_rules!(&start, board => leaves(black_box(board), DEPTH));
    let millions_a_second = count as f64 / began.elapsed().as_secs_f64() / 1e6;
    println!("{count} leaves, {millions_a_second:.1} million a second");
}
