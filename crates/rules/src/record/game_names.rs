//! What a tag or a title calls its game.

use super::opentafl_rules::{BERSERK, EDGE_ESCAPE};
use crate::{Family, Variant};

/// Well-known variants, each with a rule that sets it apart.
const OTHER_VARIANTS: [(&str, &str); 8] = [
    ("Fetlar", "there is no shieldwall capture and no exit fort"),
    ("Berserk", BERSERK),
    ("Tablut", "the board is 9×9"),
    ("Tawlbwrdd", EDGE_ESCAPE),
    ("Sea Battle", EDGE_ESCAPE),
    ("Ard Ri", EDGE_ESCAPE),
    ("Magpie", "the king moves one square at a time"),
    ("Alea Evangelii", "the board is 19×19"),
];
/// The sizes on which tafl is played elsewhere.
const OTHER_SIZES: [u8; 5] = [9, 13, 15, 17, 19];
/// Words that fit all the games of a family.
const FAMILY_WORDS: [&str; 3] = ["ruinlink", "hnefatafl", "tafl"];

/// A name such as `flip-8`, `RuinLink Flip 8×8` or `Brandubh 7x7 (Brandubh 1)`.
pub(super) struct GameName {
    /// In lower case, with `x` for `×`.
    words: Vec<String>,
}

impl GameName {
    pub fn new(text: &str) -> Self {
        let text = text.to_lowercase().replace('×', "x").replace('í', "i");
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let spelt = |word| if word == "brandub" { "brandubh" } else { word }.to_owned();
        Self { words: words.map(spelt).collect() }
    }

    /// Our game of just this name.
    pub fn exact(&self) -> Option<Variant> {
        let words = self.words.iter().filter(|word| !FAMILY_WORDS.contains(&word.as_str()));
        let name: String = words.map(String::as_str).collect();
        let spells = |spelling: &str| Self::new(spelling).words.concat() == name;
        Variant::ALL.into_iter().find(|variant| spells(variant.id()) || spells(&variant.title()))
    }

    /// Our game whose id stands among other words.
    pub fn mentioned(&self) -> Option<Variant> {
        Variant::ALL.into_iter().find(|variant| self.mentions(variant.id()))
    }

    /// Whether it names a mode of RuinLink, whatever the size.
    pub fn mentions_ruinlink(&self) -> bool {
        let ruinlink = Variant::ALL.into_iter().filter(|game| game.family() == Family::RuinLink);
        ruinlink.filter_map(|game| game.id().split('-').next()).any(|mode| self.mentions(mode))
    }

    /// The variant other than ours that it mentions, with a rule that differs.
    pub fn other_variant(&self) -> Option<(&'static str, &'static str)> {
        let is_ours = |name| Self::new(name).exact().is_some();
        OTHER_VARIANTS.into_iter().find(|&(name, _)| self.mentions(name) && !is_ours(name))
    }

    /// The size that it gives, if no game here has it.
    pub fn other_size(&self) -> Option<u8> {
        let is_ours = |size| Variant::ALL.into_iter().any(|variant| variant.size() == size);
        let is_given = |size| self.words.contains(&format!("{size}x{size}"));
        OTHER_SIZES.into_iter().find(|&size| is_given(size) && !is_ours(size))
    }

    /// What sets its game apart from ours, if anything is known to.
    pub fn difference(&self) -> Option<String> {
        let by_name = self.other_variant().map(|(name, rule)| format!("in {name}, {rule}"));
        by_name.or_else(|| self.other_size().map(|size| format!("the board is {size}×{size}")))
    }

    /// Spaces and hyphens count for nothing: `Seabattle` mentions Sea Battle.
    fn mentions(&self, name: &str) -> bool {
        let name = Self::new(name).words.concat();
        let pairs = self.words.windows(2).map(<[String]>::concat);
        self.words.iter().cloned().chain(pairs).any(|words| words.starts_with(&name))
    }
}
