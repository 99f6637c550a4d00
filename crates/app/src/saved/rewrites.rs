//! Which of an analysis's texts the player has replaced, so that a merge does not bring them back.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::ancestry::Ancestry;

/// The place of an analysis's name. A comment's place is the moves that lead to it.
pub(crate) const TITLE: &str = "title";

/// A counter for each text that has been replaced, named by a hash of the text and its place. It is
/// odd while the text is gone, and even once it has been written again, so the higher is the later.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rewrites(pub(super) Ancestry);

impl Rewrites {
    pub fn note(&mut self, place: &str, old: &str, new: &str) {
        let [gone, back] = [old, new].map(|text| name(place, text));
        if !old.is_empty() && old != new {
            self.0.add((gone, self.0.count(gone).saturating_add(1) | 1));
        }
        if self.0.count(back) % 2 == 1 {
            self.0.add((back, self.0.count(back).saturating_add(1)));
        }
    }

    /// Whether this version has replaced a text that the version with `theirs` still has.
    pub(super) fn outdates(&self, theirs: &Self, place: &str, text: &str) -> bool {
        let name = name(place, text);
        self.0.count(name) % 2 == 1 && self.0.count(name) > theirs.0.count(name)
    }
}

fn name(place: &str, text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    [place, "\n", text].iter().for_each(|part| hasher.write(part.as_bytes()));
    hasher.finish() >> 32
}
