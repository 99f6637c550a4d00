//! One sort for the whole page, to which each type that the standard library sorts adds 4 kB.

use std::cmp::Ordering;

/// Items with equal keys keep their order.
pub(crate) fn by_key<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(T) -> K) {
    let unsorted = items.to_vec();
    let compare = |one: usize, other: usize| key(unsorted[one]).cmp(&key(unsorted[other]));
    for (place, index) in sorted_indices(items.len(), &compare).into_iter().enumerate() {
        items[place] = unsorted[index];
    }
}

fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<_> = (0..count).collect();
    indices.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    indices
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn it_agrees_with_the_standard_stable_sort(mut items: Vec<(u8, u8)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|&(key, _)| key % 8);
            super::by_key(&mut items, |(key, _)| key % 8);
            prop_assert_eq!(items, expected);
        }
    }
}
