//! What a tag or a title calls its game.

use std::sync::LazyLock;

use super::opentafl_rules::{BERSERK, CAMPS, EDGE_ESCAPE};
use crate::{Family, Variant};

const WEAK_KING: &str = "two attackers take the king anywhere";
const NO_THRONE: &str = "there is no throne, and two attackers take the king anywhere";

/// Well-known rulesets that we lack: a name, all of whose words have to stand somewhere, a rule
/// that sets it apart, and our game with the same start and goal.
const OTHER_VARIANTS: [(&[&str], &str, Option<Variant>); 14] = [
    (&["Ashton", "Tablut"], CAMPS, Some(Variant::Tablut)),
    (&["Ashton", "rules"], CAMPS, Some(Variant::Tablut)),
    (&["Foteviken"], CAMPS, Some(Variant::Tablut)),
    (&["Market Hnefatafl"], NO_THRONE, Some(Variant::Tablut)),
    (&["Simple Tafl"], NO_THRONE, Some(Variant::Tawlbwrdd)),
    (&["Brandubh 2.5"], "only the king may cross the throne", None),
    (&["Walker", "Brandubh"], WEAK_KING, None),
    (&["Skalk"], WEAK_KING, None),
    (&["Imperial Contest"], EDGE_ESCAPE, None),
    (&["Tyr Hnefatafl"], BERSERK, None),
    (&["Berserk"], BERSERK, None),
    (&["Ard Ri"], EDGE_ESCAPE, None),
    (&["Magpie"], "the king moves one square at a time", None),
    (&["Alea Evangelii"], "the board is 19×19", None),
];
/// The sizes on which tafl is played.
const SIZES: [u8; 7] = [7, 9, 11, 13, 15, 17, 19];
/// Words that fit all the games of a family.
const FAMILY_WORDS: [&str; 3] = ["ruinlink", "hnefatafl", "tafl"];
/// What players add to the names of our games. The `w` and `s` of `Tablut-w` say who begins.
const EPITHETS: &str = "historical saami sami sámi welsh bell lewis cross aka w s";
/// What else may stand in a phrase that is only a game's name.
const LABELS: [&str; 3] = ["game", "rules", "variant"];
/// What makes a date or a count of the number before it, even if cut to three letters.
const COUNTED: &str = "january february march april may june july august september october \
                       november december players";
/// The World Tafl Federation's name for these rules, which a size tells apart.
const HISTORICAL: (&str, [Variant; 2]) =
    ("Historical Hnefatafl", [Variant::Tawlbwrdd, Variant::Tablut]);

/// A ruleset that we lack.
pub(super) struct OtherVariant {
    pub name: String,
    pub difference: String,
    /// Our game that its moves may fit too.
    pub kin: Option<Variant>,
}

/// A name such as `flip-8`, `RuinLink Flip 8×8` or `Historical Hnefatafl 9x9 (Saami Tablut-w)`.
pub(super) struct GameName {
    /// In lower case, with `x` for `×`, no possessives, and one spelling of Brandubh.
    text: String,
    words: Vec<String>,
}

impl GameName {
    pub fn new(text: &str) -> Self {
        let text = text.to_lowercase().replace('×', "x").replace('í', "i");
        let text = text.replace("'s ", " ").replace("’s ", " ");
        let text = text.replace("brandubh", "brandub").replace("brandub", "brandubh");
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Self { words: words.map(str::to_owned).collect(), text }
    }

    /// The phrases of a title that surely name a game. Among other words, a single one may be a
    /// player, as in `Skalk - Adam`, or a place.
    pub fn in_title(title: &str) -> Self {
        let phrases = title.split(['\n', ',', ';', '|']);
        let with_heads = phrases.flat_map(|it| it.split(':').take(1).chain([it]));
        let is_sure = |phrase: &&str| {
            let phrase = Self::new(phrase);
            phrase.is_only_a_name() || phrase.has_long_name()
        };
        Self::new(&with_heads.filter(is_sure).collect::<Vec<_>>().join(", "))
    }

    /// Our game of just this name.
    pub fn exact(&self) -> Option<Variant> {
        let words = self.words.iter().filter(|word| !FAMILY_WORDS.contains(&word.as_str()));
        let name: String = words.map(String::as_str).collect();
        let spells = |spelling: &str| Self::new(spelling).words.concat() == name;
        Variant::ALL.into_iter().find(|variant| spells(variant.id()) || spells(&variant.title()))
    }

    /// Our games whose names stand among other words.
    pub fn games(&self) -> Vec<Variant> {
        let is_named = |&variant: &Variant| match variant {
            Variant::Brandubh if self.has_brandubh_number("2") => false,
            Variant::Brandubh2 => self.has_brandubh_number("2"),
            _ => self.mentions(variant.id()),
        };
        let mut games: Vec<_> = Variant::ALL.into_iter().filter(is_named).collect();
        if games.is_empty() && self.mentions(HISTORICAL.0) {
            games.extend(HISTORICAL.1.into_iter().filter(|&game| self.allows_size_of(game)));
        }
        games
    }

    /// Whether it is a name of ours with no word that might stand for other rules.
    pub fn is_known(&self) -> bool {
        let games = self.games();
        let names: Vec<_> = games.iter().map(|game| Self::new(&game.title())).collect();
        let is_known = |word: &String| {
            FAMILY_WORDS.into_iter().chain(EPITHETS.split(' ')).any(|known| known == word)
                || names.iter().any(|name| name.words.contains(word))
                || games.iter().any(|game| game.id().replace('-', "") == *word)
        };
        self.exact().is_some() || (!games.is_empty() && self.words.iter().all(is_known))
    }

    /// Whether it says Brandubh and not which.
    pub fn fits_either_brandubh(&self) -> bool {
        self.games() == [Variant::Brandubh] && !self.has_brandubh_number("1")
    }

    /// Whether it names Bell's start of Tawlbwrdd.
    pub fn mentions_bell(&self) -> bool {
        self.words.iter().any(|word| word == "bell")
    }

    /// Whether it names a mode of RuinLink, whatever the size.
    pub fn mentions_ruinlink(&self) -> bool {
        let ruinlink = Variant::ALL.into_iter().filter(|game| game.family() == Family::RuinLink);
        ruinlink.filter_map(|game| game.id().split('-').next()).any(|mode| self.mentions(mode))
    }

    /// The size of tafl board that it gives.
    pub fn size(&self) -> Option<u8> {
        SIZES.into_iter().find(|&size| self.gives_size(size))
    }

    /// The ruleset other than ours that it mentions. One of our names on another board is one.
    pub fn other_variant(&self) -> Option<OtherVariant> {
        let is_named = |parts: &[&str]| parts.iter().all(|part| self.mentions(part));
        if let Some((name, rule, kin)) = OTHER_VARIANTS.into_iter().find(|it| is_named(it.0)) {
            return Some(OtherVariant { name: name.join(" "), difference: rule.to_owned(), kin });
        }
        let (games, size) = (self.games(), self.size()?);
        let game = games.first().filter(|_| !games.iter().any(|&it| self.allows_size_of(it)))?;
        Some(OtherVariant {
            name: format!("{} {size}×{size}", game.name()),
            difference: format!("the board is not our {0}×{0}", game.size()),
            kin: None,
        })
    }

    /// Whether it gives this game's size, or none.
    pub fn allows_size_of(&self, game: Variant) -> bool {
        self.size().is_none() || self.gives_size(game.size())
    }

    fn gives_size(&self, size: u8) -> bool {
        self.words.contains(&format!("{size}x{size}"))
    }

    /// Spaces and hyphens count for nothing: `Seabattle` mentions Sea Battle.
    fn mentions(&self, name: &str) -> bool {
        if let Some(number) = name.strip_prefix("Brandubh ") {
            return self.after_brandubh().any(|rest| rest.starts_with(number));
        }
        let name = Self::new(name).words.concat();
        let pairs = self.words.windows(2).map(<[String]>::concat);
        self.words.iter().cloned().chain(pairs).any(|words| words.starts_with(&name))
    }

    /// Whether each word is a number, or belongs to the name of some game.
    fn is_only_a_name(&self) -> bool {
        static VOCABULARY: LazyLock<Vec<String>> = LazyLock::new(|| {
            let names = Variant::ALL.map(Variant::name).into_iter().chain(FAMILY_WORDS);
            let names = names.chain(OTHER_VARIANTS.iter().flat_map(|it| it.0).copied());
            let names = names.map(|name| GameName::new(name).words);
            let others = EPITHETS.split(' ').chain(LABELS).map(str::to_owned);
            names
                .flat_map(|words| [words.concat()].into_iter().chain(words))
                .chain(others)
                .collect()
        });
        let is_in_name =
            |word: &String| word.starts_with(char::is_numeric) || VOCABULARY.contains(word);
        self.words.iter().all(is_in_name)
    }

    /// Whether it has a ruleset that we lack, by a name of several words.
    fn has_long_name(&self) -> bool {
        let mut names = OTHER_VARIANTS.iter().map(|(parts, ..)| parts.join(" "));
        names.any(|name| name.contains(' ') && self.mentions(&name))
    }

    /// `Brandubh 2026`, `Brandubh 2-0` and `Brandubh 2 March` do not have the number 2.
    fn has_brandubh_number(&self, number: &str) -> bool {
        self.after_brandubh().filter_map(|rest| rest.strip_prefix(number)).any(|rest| {
            let after_sign = rest.strip_prefix(['.', '-', '–', '/', ':']).unwrap_or_default();
            let next = first_word(rest.trim_start_matches(['.', '-', ' ']));
            let is_count = next.len() >= 3 && COUNTED.split(' ').any(|it| it.starts_with(next));
            !rest.starts_with(char::is_alphanumeric)
                && !after_sign.starts_with(char::is_numeric)
                && !is_count
        })
    }

    fn after_brandubh(&self) -> impl Iterator<Item = &str> {
        let is_joint = |c: char| c.is_whitespace() || "-–_".contains(c);
        self.text.split("brandubh").skip(1).map(move |rest| rest.trim_start_matches(is_joint))
    }
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()
}
