//! Moves as letters, because chat apps end a link at punctuation: two for a square, and for a
//! tafl move a third, from `a` for its new file or from `m` for its new rank.

use longhouse_rules::{Family, Move, Square};

const RANKS: u8 = Square::MAX_SIZE;
/// iMessage and Signal end a link at a run of about 300 letters, so a hyphen breaks it before that.
const LONGEST_RUN: usize = 240;

pub(super) fn pack(moves: impl Iterator<Item = Move>) -> String {
    let numbers = moves.flat_map(|mv| {
        let [from, to] = mv.ends();
        let third = if from.rank() == to.rank() { to.file() } else { RANKS + to.rank() };
        [from.file(), from.rank()].into_iter().chain(mv.origin().map(|_| third))
    });
    let mut letters = String::new();
    for (index, number) in numbers.enumerate() {
        if index > 0 && index % LONGEST_RUN == 0 {
            letters.push('-');
        }
        letters.push(char::from(b'a' + number));
    }
    letters
}

pub(super) fn unpack(letters: &str, family: Family) -> Option<Vec<Move>> {
    let square = |file, rank| (file < RANKS && rank < RANKS).then(|| Square::new(file, rank));
    let letters = letters.bytes().filter(|&letter| letter != b'-');
    let numbers: Vec<_> = letters.map(|it| it.to_ascii_lowercase().wrapping_sub(b'a')).collect();
    let unpack = |chunk: &[u8]| match (family, chunk) {
        (Family::RuinLink, &[file, rank]) => square(file, rank).map(Move::Place),
        (Family::Tafl, &[file, rank, third]) => {
            let to = square(third, rank).or_else(|| square(file, third.checked_sub(RANKS)?))?;
            Some(Move::Slide { from: square(file, rank)?, to })
        }
        _ => None,
    };
    numbers.chunks(if family == Family::Tafl { 3 } else { 2 }).map(unpack).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn any_text_is_refused_or_is_moves_that_pack_again(letters in "[a-x-]{0,12}|\\PC*", is_tafl: bool) {
            let family = if is_tafl { Family::Tafl } else { Family::RuinLink };
            if let Some(moves) = unpack(&letters, family) {
                prop_assert_eq!(unpack(&pack(moves.iter().copied()), family), Some(moves));
            }
        }
    }
}
