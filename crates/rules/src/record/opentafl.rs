//! OpenTafl's rules string, and how the variants that it can describe differ from ours.

use super::messages::RecordError;
use crate::{Position, PositionError, Side, Square, Variant};

/// One key of the rules string.
struct Rule {
    key: &'static str,
    default: &'static str,
    /// Its value in Copenhagen and in Brandubh. Lists of pieces name only `t`, `T` and `K`.
    ours: [&'static str; 2],
    /// What another value means, in each of the two.
    difference: [&'static str; 2],
}

/// A rule on which both our games have OpenTafl's default.
const fn usual(key: &'static str, default: &'static str, difference: &'static str) -> Rule {
    Rule { key, default, ours: [default; 2], difference: [difference; 2] }
}

pub(super) const EDGE_ESCAPE: &str = "the king escapes at any edge square, not only at a corner";
pub(super) const BERSERK: &str = "a piece that captures moves again";

const RULES: [Rule; 22] = [
    usual("esc", "c", EDGE_ESCAPE),
    Rule {
        key: "ks",
        default: "s",
        ours: ["s", "c"],
        difference: [
            "fewer than four attackers can take the king away from the throne",
            "the king does not fall as here, to four attackers on the throne, three beside it \
             and two elsewhere",
        ],
    },
    usual("ka", "y", "the king does not capture like any other piece"),
    usual("ber", "n", BERSERK),
    usual("kj", "n", "the king can jump"),
    usual("spd", "-1", "pieces move only a limited distance"),
    Rule {
        key: "sw",
        default: "n",
        ours: ["s", "n"],
        difference: [
            "there is no shieldwall capture, or a corner cannot close one",
            "there is a shieldwall capture, which Brandubh does not have",
        ],
    },
    usual("swf", "y", "a move in front of a shieldwall captures it"),
    Rule {
        key: "efe",
        default: "n",
        ours: ["y", "n"],
        difference: [
            "an exit fort does not win",
            "an exit fort wins, which in Brandubh it does not",
        ],
    },
    Rule {
        key: "surf",
        default: "y",
        ours: ["y", "n"],
        difference: [
            "encirclement does not win",
            "encirclement wins, which in Brandubh it does not",
        ],
    },
    usual("linc", "n", "a defender can be captured against the surrounded king"),
    usual("afor", "", "the attackers have camps"),
    usual("dfor", "", "the defenders have camps"),
    usual("cenh", "t", "the occupied throne helps to capture differently"),
    usual("cenhe", "tTK", "the empty throne is not hostile to every piece"),
    usual("cenp", "tTK", "not every piece may cross the empty throne"),
    usual("cens", "K", "it is not the king alone who may stop on the throne"),
    usual("cenre", "tTK", "the king may not return to the throne"),
    usual("corh", "tTK", "the corners are not hostile to every piece"),
    usual("cors", "K", "it is not the king alone who may stop on a corner"),
    usual("corp", "K", "it is not the king alone who may enter a corner"),
    usual("corre", "tTK", "not every piece may return to a corner"),
];

/// Keys that are read elsewhere, or say nothing about a game with our pieces and no camps.
/// No value of `tfr` expresses our repetition rule, so ours always applies.
const OTHER_KEYS: [&str; 12] =
    ["dim", "start", "starti", "atkf", "cor", "cen", "name", "tfr", "nj", "cj", "mj", "gj"];

/// The rules string of one of our games from this start.
pub(super) fn rules_string(start: &Position) -> String {
    let rules = match start.variant() {
        Variant::Brandubh => "dim:7 name:Brandubh surf:n ks:c",
        _ => "dim:11 name:Copenhagen sw:s efe:y",
    };
    let attackers_first = if start.side_to_move() == Side::ATTACKERS { 'y' } else { 'n' };
    format!("{rules} atkf:{attackers_first} tfr:w start:{}", board(start))
}

/// The start that a rules string describes, and how its rules differ from ours if they do.
pub(super) fn parse_rules(
    line: usize,
    text: &str,
) -> Result<(Position, Option<String>), RecordError> {
    let rules = RulesString::new(text);
    let no_size =
        RecordError::Unreadable { line, what: "rules tag", why: "it gives no board size" };
    let other_variant = |difference| RecordError::OtherVariant { line, difference };
    let variant = match rules.get("dim").ok_or(no_size)? {
        "11" => Variant::Copenhagen,
        "7" => Variant::Brandubh,
        size => {
            let difference = format!("the board is {size:.3}×{size:.3}, not 11×11 or 7×7");
            return Err(other_variant(difference));
        }
    };
    let difference = Some(rules.differences(variant).join("; ")).filter(|text| !text.is_empty());
    match (rules.start(line, variant), difference) {
        // Moves that aim at another goal are another game, however legal they are in ours.
        (_, Some(difference)) if rules.has_other_goal(variant) => Err(other_variant(difference)),
        (Ok(start), difference) => Ok((start, difference)),
        (Err(_), Some(difference)) => Err(other_variant(difference)),
        (Err(error), None) => Err(error),
    }
}

/// A position written without its side to move.
pub(super) fn parse_board(
    variant: Variant,
    ranks: &str,
    side: Side,
) -> Result<Position, PositionError> {
    Position::parse(variant, &format!("{ranks} {}", side.name(variant.family())))
}

fn board(position: &Position) -> String {
    position.to_string().split(' ').next().unwrap_or_default().to_owned()
}

struct RulesString<'a> {
    entries: Vec<(&'a str, &'a str)>,
    /// Whether both capitals and small letters have survived.
    has_case: bool,
}

impl<'a> RulesString<'a> {
    fn new(text: &'a str) -> Self {
        let words = text.split_whitespace();
        Self {
            entries: words.filter_map(|word| word.split_once(':')).collect(),
            has_case: text.contains(char::is_lowercase) && text.contains(char::is_uppercase),
        }
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.entries.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|entry| entry.1)
    }

    fn start(&self, line: usize, variant: Variant) -> Result<Position, RecordError> {
        let reversed = |text: &str| text.rsplit('/').collect::<Vec<_>>().join("/");
        let top_first = self.get("starti").map(reversed);
        let usual = board(&Position::start(variant));
        let mut ranks = top_first.as_deref().or(self.get("start")).unwrap_or(&usual);
        if !self.has_case {
            if !ranks.eq_ignore_ascii_case(&usual) {
                let why = "its case has been changed, and case tells the sides apart";
                return Err(RecordError::Unreadable { line, what: "rules tag", why });
            }
            ranks = &usual;
        }
        let defenders_first = self.get("atkf").is_some_and(|value| value.eq_ignore_ascii_case("n"));
        let side = if defenders_first { Side::DEFENDERS } else { Side::ATTACKERS };
        parse_board(variant, ranks, side).map_err(|cause| match cause {
            PositionError::UnknownPiece(letter) if "cnmgCNMG".contains(letter) => {
                let difference = "it has pieces other than soldiers and the king".to_owned();
                RecordError::OtherVariant { line, difference }
            }
            cause => RecordError::Start { line, cause },
        })
    }

    fn has_other_goal(&self, variant: Variant) -> bool {
        self.get("esc").is_some_and(|goal| !goal.eq_ignore_ascii_case("c"))
            || self.moves_squares("cor", variant, Square::is_corner)
    }

    /// Each rule that is not ours.
    fn differences(&self, variant: Variant) -> Vec<String> {
        let column = usize::from(variant == Variant::Brandubh);
        let describe = |rule: &Rule| {
            let value = self.get(rule.key).unwrap_or(rule.default);
            format!("{} ({}:{value:.20})", rule.difference[column], rule.key)
        };
        let differing = RULES.iter().filter(|rule| self.value_of(rule) != rule.ours[column]);
        let mut differences: Vec<String> = differing.map(describe).collect();
        if self.moves_squares("cor", variant, Square::is_corner) {
            differences.push("the king's goals are not the four corners (cor)".to_owned());
        }
        if self.moves_squares("cen", variant, Square::is_centre) {
            differences.push("the throne is not the centre square (cen)".to_owned());
        }
        let is_known = |key: &str| {
            let key = key.to_ascii_lowercase();
            RULES.iter().map(|rule| rule.key).chain(OTHER_KEYS).any(|known| known == key)
                || key.starts_with("afor")
                || key.starts_with("dfor")
        };
        if let Some((key, _)) = self.entries.iter().find(|(key, _)| !is_known(key)) {
            differences.push(format!("it has a rule that is not known here ({key:.20})"));
        }
        differences
    }

    /// A rule's value, spelt as in [`RULES`].
    fn value_of(&self, rule: &Rule) -> String {
        let value = self.get(rule.key).unwrap_or(rule.default);
        if rule.key.starts_with("cen") || rule.key.starts_with("cor") {
            return "tTK".chars().filter(|&piece| value.contains(piece)).collect();
        }
        match value.to_ascii_lowercase() {
            // Early versions asked only whether the king was strong.
            value if rule.key == "ks" && value == "y" => "s".to_owned(),
            value => value,
        }
    }

    /// Whether a list of special squares names others than the usual ones.
    fn moves_squares(&self, key: &str, variant: Variant, is_usual: fn(Square, u8) -> bool) -> bool {
        let size = variant.size();
        self.get(key).is_some_and(|list| {
            let is_listed = |square| list.split(',').any(|name| name.parse() == Ok(square));
            list != "default"
                && Square::all(size).any(|square| is_listed(square) != is_usual(square, size))
        })
    }
}
