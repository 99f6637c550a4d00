//! OpenTafl's rules string, written from our games and compared with them.

use super::{
    game_names::GameName,
    messages::RecordError,
    opentafl_rules::{self, Rule},
    result,
    starts::{self, DEFAULT_GAMES},
};
use crate::{
    Game, Piece, Position, PositionError, Side, Square, Variant,
    tafl::{Goal, Restricted, Ruleset},
};

/// Keys that are read elsewhere, or say nothing about a game with our pieces and no camps.
/// No value of `tfr` expresses our repetition rule, so ours always applies.
const OTHER_KEYS: [&str; 12] =
    ["dim", "start", "starti", "atkf", "cor", "cen", "name", "tfr", "nj", "cj", "mj", "gj"];

/// The rules string under which OpenTafl replays this game, if there is one.
pub(super) fn rules_string(game: &Game) -> Option<String> {
    let (start, variant) = (game.start(), game.variant());
    let ruleset = variant.ruleset()?;
    if !opentafl_rules::is_exact(ruleset) && spares_king(game, ruleset) {
        return None;
    }
    Some(format!(
        "dim:{} name:{}{} atkf:{} tfr:{} start:{}",
        ruleset.size,
        variant.name().replace(' ', "_"),
        opentafl_rules::entries(ruleset),
        if start.side_to_move() == Side::ATTACKERS { 'y' } else { 'n' },
        if ruleset.repetition_winner.is_some() { 'w' } else { 'd' },
        board(start)
    ))
}

/// Whether the king ever stood where OpenTafl's weak king would have fallen.
fn spares_king(game: &Game, ruleset: &Ruleset) -> bool {
    game.turns().iter().zip(&game.positions()[1..]).any(|(turn, after)| {
        result::beyond_king(turn, after).is_some_and(|square| match after.piece_at(square) {
            Some(piece) => piece == Piece::Attacker,
            None => ruleset.restriction(square).is_some(),
        })
    })
}

/// What a rules string calls its game.
pub(super) fn name_in(text: &str) -> Option<&str> {
    RulesString::new(text).get("name")
}

/// The start that a rules string describes, in the one of `games` that is nearest to it, and how
/// the rules differ if they do.
pub(super) fn parse_rules(
    line: usize,
    text: &str,
    name: &GameName,
    games: &[Variant],
) -> Result<(Position, Option<String>), RecordError> {
    let rules = RulesString::new(text);
    let no_size =
        RecordError::Unreadable { line, what: "rules tag", why: "it gives no board size" };
    let size = rules.get("dim").ok_or(no_size)?;
    let other_variant = |difference| RecordError::OtherVariant { line, difference };
    let (variant, ruleset) = (size.parse().ok())
        .and_then(|size| rules.nearest(games, size, &name.games()))
        .ok_or_else(|| other_variant(format!("the board is {size:.3}×{size:.3}")))?;
    let preface = name.other_variant().map(|other| format!("in {}, ", other.name));
    let difference = Some(rules.differences(ruleset).join("; ")).filter(|text| !text.is_empty());
    let difference = difference.map(|text| preface.unwrap_or_default() + &text);
    match (rules.start(line, variant), difference) {
        // Moves that aim at another goal are another game, however legal they are in ours.
        (_, Some(difference)) if rules.has_other_goal(ruleset) => Err(other_variant(difference)),
        (Ok(start), difference) => Ok((start, difference)),
        (Err(_), Some(difference)) => Err(other_variant(difference)),
        (Err(error), None) => Err(error),
    }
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

    /// The game of these very rules; or else the one that is `named`; or else the most like them.
    /// Only a name can tell of a game that has no exact rules string.
    fn nearest(
        &self,
        games: &[Variant],
        size: u8,
        named: &[Variant],
    ) -> Option<(Variant, &'static Ruleset)> {
        let games = games.iter().filter_map(|&game| Some((game, game.ruleset()?)));
        games.filter(|(_, ruleset)| ruleset.size == size).min_by_key(|(game, ruleset)| {
            let differences = self.differences(ruleset).len();
            let rank = match (opentafl_rules::is_exact(ruleset), named.contains(game)) {
                (false, true) => 0,
                (true, _) if differences == 0 => 1,
                (true, true) => 2,
                _ if DEFAULT_GAMES.contains(game) && !self.has_other_goal(ruleset) => 3,
                (true, false) => 4,
                (false, false) => 5,
            };
            (rank, differences)
        })
    }

    fn start(&self, line: usize, variant: Variant) -> Result<Position, RecordError> {
        let reversed = |text: &str| text.rsplit('/').collect::<Vec<_>>().join("/");
        let top_first = self.get("starti").map(reversed);
        let known: Vec<_> = starts::known(variant).iter().map(board).collect();
        let mut ranks = top_first.as_deref().or(self.get("start")).unwrap_or(&known[0]);
        if !self.has_case {
            let why = "its case has been changed, and case tells the sides apart";
            let unreadable = RecordError::Unreadable { line, what: "rules tag", why };
            ranks = known.iter().find(|it| it.eq_ignore_ascii_case(ranks)).ok_or(unreadable)?;
        }
        let defenders_first = self.get("atkf").is_some_and(|value| value.eq_ignore_ascii_case("n"));
        let side = if defenders_first { Side::DEFENDERS } else { Side::ATTACKERS };
        Position::parse_board(variant, ranks, side).map_err(|cause| match cause {
            PositionError::UnknownPiece(letter) if "cnmgCNMG".contains(letter) => {
                let difference = "it has pieces other than soldiers and the king".to_owned();
                RecordError::OtherVariant { line, difference }
            }
            cause => RecordError::Start { line, cause },
        })
    }

    fn has_other_goal(&self, ruleset: &Ruleset) -> bool {
        let is_other_goal = |rule: &Rule| rule.key == "esc" && self.differs(rule);
        opentafl_rules::of(ruleset).iter().any(is_other_goal)
            || (ruleset.goal == Goal::Corner
                && self.moves_squares("cor", ruleset, Restricted::Corner))
    }

    fn differs(&self, rule: &Rule) -> bool {
        rule.applies && self.value_of(rule) != rule.ours
    }

    /// Each rule that is not that of `ruleset`.
    fn differences(&self, ruleset: &Ruleset) -> Vec<String> {
        let rules = opentafl_rules::of(ruleset);
        let describe = |rule: &Rule| {
            let value = self.get(rule.key).unwrap_or(rule.default);
            format!("{} ({}:{value:.20})", rule.difference, rule.key)
        };
        let mut differences: Vec<String> =
            rules.iter().filter(|rule| self.differs(rule)).map(describe).collect();
        if self.moves_squares("cor", ruleset, Restricted::Corner) {
            differences.push(opentafl_rules::other_corners(ruleset).to_owned());
        }
        if self.moves_squares("cen", ruleset, Restricted::Throne) {
            differences.push(opentafl_rules::other_throne(ruleset).to_owned());
        }
        let is_known = |key: &str| {
            let key = key.to_ascii_lowercase();
            rules.iter().map(|rule| rule.key).chain(OTHER_KEYS).any(|known| known == key)
                || key.starts_with("afor")
                || key.starts_with("dfor")
        };
        if let Some((key, _)) = self.entries.iter().find(|(key, _)| !is_known(key)) {
            differences.push(format!("it has a rule that is not known here ({key:.20})"));
        }
        differences
    }

    /// A rule's value, spelt as [`Rule::ours`] is.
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

    /// Whether the list of corners or thrones names other squares than `ruleset` has.
    fn moves_squares(&self, key: &str, ruleset: &Ruleset, kind: Restricted) -> bool {
        let is_listed = |square: Square| match (self.get(key), kind) {
            (None | Some("default"), Restricted::Corner) => square.is_corner(ruleset.size),
            (None | Some("default"), Restricted::Throne) => square == Square::centre(ruleset.size),
            (Some(list), _) => list.split(',').any(|name| name.parse() == Ok(square)),
        };
        let is_ours = |square| ruleset.restriction(square) == Some(kind);
        Square::all(ruleset.size).any(|square| is_listed(square) != is_ours(square))
    }
}
