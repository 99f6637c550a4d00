//! Writes a record: in tafl, one that OpenTafl reads.

use std::fmt;

use super::{
    comments,
    contents::{Forfeit, ForfeitCause, Record},
    limits::MAX_LISTED_CAPTURES,
    opentafl,
};
use crate::{Piece, Side, Turn, tree::Tree};

/// A date as records have it, such as `2026.12.25`. Months and days count from 1.
pub fn date(year: u32, month: u32, day: u32) -> String {
    format!("{year:04}.{month:02}.{day:02}")
}

/// Comments on the same move are joined as lines of one. Those past the last move are left out.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comments = comments_by_ply(self);
        for (name, value) in tags(self, &comments[0]) {
            // Tags have no escapes, and end at the first closing bracket.
            let value = value.replace('[', "(").replace(']', ")").replace(char::is_control, " ");
            writeln!(f, "[{name}:{}]", value.trim())?;
        }
        writeln!(f)?;
        let mut halves: Vec<_> = self.game.turns().iter().zip(&comments[1..]).map(half).collect();
        for (index, (turn, (_, comment))) in self.game.turns().iter().zip(&mut halves).enumerate() {
            let clock = self.clocks.as_ref().and_then(|it| it.after_move(index, turn.piece.side()));
            if let Some(clock) = clock {
                *comment = format!("{clock} {comment}").trim_end().to_owned();
            }
        }
        write_line(f, &halves, |number| format!("{number}."))?;
        match Tree::of(&self.game, &[], &self.variations) {
            Ok(tree) if !self.variations.is_empty() => write_variations(f, &tree, halves.len()),
            _ => Ok(()),
        }
    }
}

/// A move and its comment, as they are written.
type Half = (String, String);

fn half((turn, comment): (&Turn, impl AsRef<str>)) -> Half {
    (move_text(turn), comments::escape(comment.as_ref()))
}

fn write_line(
    f: &mut fmt::Formatter<'_>,
    halves: &[Half],
    label: impl Fn(usize) -> String,
) -> fmt::Result {
    for (number, turn) in (1..).zip(halves.chunks(2)) {
        let (moves, comments): (Vec<_>, Vec<_>) =
            turn.iter().map(|(mv, comment)| (mv.as_str(), comment.as_str())).unzip();
        writeln!(f, "{} {}", label(number), moves.join(" "))?;
        if comments.iter().any(|comment| !comment.is_empty()) {
            writeln!(f, "[{}|{}]", comments[0], comments.get(1).unwrap_or(&""))?;
        }
    }
    Ok(())
}

/// After the game's `plies`, each under OpenTafl's address: `3b.2` is the second on move 3b.
fn write_variations(f: &mut fmt::Formatter<'_>, tree: &Tree, plies: usize) -> fmt::Result {
    let branches = tree.branches_beside(plies);
    let mut addresses = vec![String::new()];
    for (index, branch) in branches.iter().enumerate().skip(1) {
        let ply = tree.ply(branch.fork);
        let turn = ply / 2 - tree.ply(branches[branch.leaves].fork) / 2 + 1;
        let nth = branches[1..=index].iter().filter(|other| other.fork == branch.fork).count();
        let address = format!("{}{turn}{}.{nth}.", addresses[branch.leaves], ["a", "b"][ply % 2]);

        let gap = (ply % 2 == 1).then(|| (".....".to_owned(), String::new()));
        let moves = branch.nodes.iter().filter_map(|&it| Some((tree.turn(it)?, tree.comment(it))));
        let halves: Vec<_> = gap.into_iter().chain(moves.map(half)).collect();
        write_line(f, &halves, |number| format!("{address}{number}a."))?;
        addresses.push(address);
    }
    Ok(())
}

/// A text, mostly empty, for the start and for each move.
fn comments_by_ply(record: &Record) -> Vec<String> {
    let mut texts = vec![String::new(); record.game.plies() + 1];
    for (ply, comment) in &record.comments {
        if let Some(text) = texts.get_mut(*ply) {
            text.extend(["\n", comment]);
        }
    }
    texts
}

fn tags(record: &Record, start_comment: &str) -> Vec<(&'static str, String)> {
    let Record { game, details, .. } = record;
    let (variant, start) = (game.variant(), game.start());
    let family = variant.family();
    let (result, termination) = result(record);
    let start_comment = comments::escape_for_tag(start_comment);
    let player = |side: Side| (side.name(family), details.players[side.index()].clone());
    let rules = opentafl::rules_string(game);

    let tags = [
        ("game", rules.is_none().then(|| variant.id().to_owned())),
        ("date", details.date.clone()),
        player(Side::A),
        player(Side::B),
        ("result", Some(result.to_owned())),
        ("termination", termination),
    ];
    let clocks = record.clocks.iter().flat_map(|clocks| clocks.tags(family));
    let about_start = [
        ("start-comment", Some(start_comment).filter(|comment| !comment.is_empty())),
        ("position", (rules.is_none() && !start.is_usual_start()).then(|| start.to_string())),
        ("rules", rules),
    ];
    let tags = tags.into_iter().chain(clocks).chain(about_start);
    tags.filter_map(|(name, value)| Some((name, value?))).collect()
}

/// The values of the `result` and `termination` tags.
fn result(record: &Record) -> (&'static str, Option<String>) {
    let code = |winner| match winner {
        Some(Side::A) => "1",
        Some(Side::B) => "-1",
        None => "0",
    };
    match (record.game.outcome(), record.forfeit) {
        (Some(outcome), _) => (code(outcome.winner), None),
        (None, Some(Forfeit { loser, cause })) => {
            let name = loser.name(record.game.variant().family());
            let termination = match cause {
                ForfeitCause::Resignation => Some(format!("{name} resigned")),
                ForfeitCause::Time => Some(format!("{name} lost on time")),
                ForfeitCause::Unstated => None,
            };
            (code(Some(!loser)), termination)
        }
        (None, None) if record.is_agreed_draw => (code(None), Some("draw agreed".to_owned())),
        (None, None) => ("?", None),
    }
}

/// `Ke6-e7xf7/d7`, or `e4`.
fn move_text(turn: &Turn) -> String {
    let letter = |piece| if piece == Piece::King { "K" } else { "" };
    let mut text = format!("{}{}", letter(turn.piece), turn.mv.label());
    if turn.mv.origin().is_some() && turn.captures.len() <= MAX_LISTED_CAPTURES {
        for (index, capture) in turn.captures.iter().enumerate() {
            let joint = if index == 0 { 'x' } else { '/' };
            text += &format!("{joint}{}{}", letter(capture.piece), capture.square);
        }
    }
    text
}
