//! A small sort for the page, to which each type that the standard library sorts adds 4 kB.

/// A binary insertion sort: items with equal keys keep their order. Shifting them is quadratic, but
/// is a plain copy, and a browser's store holds only thousands of anything.
pub(crate) fn by_key<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(T) -> K) {
    for end in 1..items.len() {
        let (item, own_key) = (items[end], key(items[end]));
        let place = items[..end].partition_point(|&other| key(other) <= own_key);
        items.copy_within(place..end, place + 1);
        items[place] = item;
    }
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
