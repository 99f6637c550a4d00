//! Counting move sequences, the usual proof of a move generator.

use crate::{Position, REPETITION_LIMIT, ruinlink, tafl};

/// The number of move sequences of exactly `depth` plies. A finished game has no moves.
///
/// ```
/// use longhouse_rules::{Position, Variant, perft};
///
/// assert_eq!(perft(&Position::start(Variant::Brandubh), 2), 960);
/// ```
pub fn perft(start: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ if start.outcome().is_some() => 0,
        _ => match start {
            Position::Tafl(any) => {
                with_fixed_rules!(any, board => count(board, depth, &mut Vec::new()))
            }
            Position::RuinLink(board) => count(board, depth, &mut Vec::new()),
        },
    }
}

/// `position` is not over on the board; `path` holds the hashes of those before it.
pub(crate) fn count<P: Node>(position: &P, depth: u32, path: &mut Vec<u64>) -> u64 {
    let earlier = path.iter().filter(|&&hash| hash == position.key()).count();
    if earlier + 1 >= usize::from(REPETITION_LIMIT) {
        return 0;
    }
    if depth == 1 {
        return position.move_count().into();
    }
    path.push(position.key());
    let mut leaves = 0;
    position.for_each_live_child(|child| leaves += count(child, depth - 1, path));
    path.pop();
    leaves
}

pub(crate) trait Node {
    fn key(&self) -> u64;
    fn move_count(&self) -> u32;
    fn for_each_live_child(&self, visit: impl FnMut(&Self));
}

impl<const N: u8, R: tafl::Rules> Node for tafl::Position<N, R> {
    fn key(&self) -> u64 {
        self.hash()
    }

    fn move_count(&self) -> u32 {
        self.pieces(self.side_to_move()).map(|from| self.destinations(from).len()).sum()
    }

    fn for_each_live_child(&self, mut visit: impl FnMut(&Self)) {
        self.moves().for_each(|mv| {
            let mut child = *self;
            let taken = child.play(mv);
            if child.outcome_after(mv, &taken).is_none() {
                visit(&child);
            }
        });
    }
}

impl Node for ruinlink::Position {
    fn key(&self) -> u64 {
        self.hash()
    }

    fn move_count(&self) -> u32 {
        self.empty_count()
    }

    fn for_each_live_child(&self, mut visit: impl FnMut(&Self)) {
        self.moves().for_each(|square| {
            let mut child = *self;
            child.play(square);
            if child.outcome().is_none() {
                visit(&child);
            }
        });
    }
}
