//! Writes a record: in tafl, one that OpenTafl reads.

use std::fmt;

use super::{
    comments,
    contents::{Details, Forfeit, Record},
    limits::MAX_LISTED_CAPTURES,
    opentafl,
};
use crate::{Family, Game, Piece, Position, Side, Turn};

/// The record of a game with no comments. A [`Record`] prints with them.
pub fn write(game: &Game, details: &Details) -> String {
    Record { details: details.clone(), ..Record::new(game.clone()) }.to_string()
}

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
        let turns = self.game.turns().chunks(2).zip(comments[1..].chunks(2));
        for (number, (moves, comments)) in (1..).zip(turns) {
            let moves: Vec<String> = moves.iter().map(move_text).collect();
            writeln!(f, "{number}. {}", moves.join(" "))?;
            let [first, second] = [0, 1].map(|half| {
                comments.get(half).map(|comment| comments::escape(comment)).unwrap_or_default()
            });
            if !first.is_empty() || !second.is_empty() {
                writeln!(f, "[{first}|{second}]")?;
            }
        }
        Ok(())
    }
}

/// A text, mostly empty, for the start and for each move.
fn comments_by_ply(record: &Record) -> Vec<String> {
    let mut texts = vec![String::new(); record.game.plies() + 1];
    for (ply, comment) in &record.comments {
        if let Some(text) = texts.get_mut(*ply) {
            text.extend([
                "
", comment,
            ]);
        }
    }
    texts
}

fn tags(record: &Record, start_comment: &str) -> Vec<(&'static str, String)> {
    let Record { game, details, .. } = record;
    let (variant, start) = (game.variant(), game.start());
    let family = variant.family();
    let resigned = details.resigned.filter(|_| game.outcome().is_none());
    let result = match game.outcome().map(|end| end.winner).or(resigned.map(|side| Some(!side))) {
        Some(Some(Side::First)) => "1",
        Some(Some(Side::Second)) => "-1",
        Some(None) => "0",
        None => "?",
    };
    let termination = resigned.and_then(|side| match record.forfeit {
        None | Some(Forfeit::Resignation) => Some(format!("{} resigned", side.name(family))),
        Some(Forfeit::Time) => Some(format!("{} lost on time", side.name(family))),
        Some(Forfeit::Unstated) => None,
    });
    let start_comment = comments::escape_for_tag(start_comment);
    let player = |side: Side| (side.name(family), details.players[side.index()].clone());
    let is_tafl = family == Family::Tafl;
    let is_set_up = *start != Position::start(variant);
    let tags = [
        ("game", (!is_tafl).then(|| variant.id().to_owned())),
        ("date", details.date.clone()),
        player(Side::First),
        player(Side::Second),
        ("result", Some(result.to_owned())),
        ("termination", termination),
        ("start-comment", Some(start_comment).filter(|comment| !comment.is_empty())),
        ("position", (!is_tafl && is_set_up).then(|| start.to_string())),
        ("rules", is_tafl.then(|| opentafl::rules_string(start))),
    ];
    tags.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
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
