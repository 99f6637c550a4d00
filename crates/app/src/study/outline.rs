//! An analysis in reading order, with each variation after the move that it replaces.

use std::ops::Range;

use longhouse_rules::tree::{NodeId, Tree};

/// The most moves that are listed at once, so that a large analysis costs no more to draw.
const LISTED: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub node: NodeId,
    /// How many variations it lies within.
    pub depth: usize,
    pub opens_variation: bool,
    /// It does not follow straight on from another move, so it needs its number.
    pub leads: bool,
}

#[derive(Debug, Default)]
pub struct Outline(Vec<Entry>);

impl Outline {
    pub fn of(tree: &Tree) -> Self {
        let mut outline = Self::default();
        outline.add_continuation(tree, Tree::ROOT, 0, true);
        outline
    }

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// The entries to list while `node` is shown. They stay as `listed` for as long as they can.
    pub fn window(&self, node: NodeId, listed: &Range<usize>) -> Range<usize> {
        let at = self.0.iter().position(|entry| entry.node == node).unwrap_or(0);
        let stays = (listed.start..listed.start + LISTED).contains(&at);
        let start = if stays { listed.start } else { at.saturating_sub(LISTED / 2) };
        let start = start.min(self.0.len().saturating_sub(LISTED));
        start..self.0.len().min(start + LISTED)
    }

    fn add_continuation(&mut self, tree: &Tree, after: NodeId, depth: usize, mut leads: bool) {
        let is_commented = |node| !tree.comment(node).is_empty();
        for node in tree.continuation(after) {
            self.0.push(Entry { node, depth, opens_variation: false, leads });
            let (others, depth) = (&tree.siblings(node)[1..], depth + 1);
            for &node in others {
                self.0.push(Entry { node, depth, opens_variation: true, leads: true });
                self.add_continuation(tree, node, depth, is_commented(node));
            }
            leads = is_commented(node) || !others.is_empty();
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_window_is_bounded_and_holds_the_move_shown(size in 1..3_000_usize, at: usize, start in 0..4_000_usize) {
            let entry = |node| Entry { node, depth: 0, opens_variation: false, leads: false };
            let (outline, at) = (Outline((1..=size).map(entry).collect()), at % size);
            let window = outline.window(at + 1, &(start..start + LISTED));
            prop_assert!(window.contains(&at) && window.end <= size);
            prop_assert_eq!(window.len(), size.min(LISTED));
            prop_assert_eq!(outline.window(window.end, &window), window);
        }
    }
}
