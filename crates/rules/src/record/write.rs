//! Writes a record: in tafl, one that OpenTafl reads.

use super::{Details, opentafl};
use crate::{Family, Game, Piece, Position, Side, Turn};

/// OpenTafl cannot read a longer list of captures, so a longer one is left out.
pub(super) const MAX_LISTED_CAPTURES: usize = 4;

/// The record of a game, which [`read`](super::read) turns back into it.
pub fn write(game: &Game, details: &Details) -> String {
    let mut record = String::new();
    for (name, value) in tags(game, details) {
        // Tags have no escapes, and end at the first closing bracket.
        let value = value.replace('[', "(").replace(']', ")").replace(char::is_control, " ");
        record += &format!("[{name}:{}]\n", value.trim());
    }
    record.push('\n');
    for (index, turns) in game.turns().chunks(2).enumerate() {
        let moves: Vec<String> = turns.iter().map(written).collect();
        record += &format!("{}. {}\n", index + 1, moves.join(" "));
    }
    record
}

fn tags(game: &Game, details: &Details) -> Vec<(&'static str, String)> {
    let (variant, start) = (game.variant(), game.start());
    let family = variant.family();
    let resigned = details.resigned.filter(|_| game.outcome().is_none());
    let result = match game.outcome().map(|end| end.winner).or(resigned.map(|side| Some(!side))) {
        Some(Some(Side::First)) => "1",
        Some(Some(Side::Second)) => "-1",
        Some(None) => "0",
        None => "?",
    };
    let player = |side: Side| (side.name(family), details.players[side.index()].clone());
    let is_tafl = family == Family::Tafl;
    let is_set_up = *start != Position::start(variant);
    let tags = [
        ("game", (!is_tafl).then(|| variant.id().to_owned())),
        ("date", details.date.clone()),
        player(Side::First),
        player(Side::Second),
        ("result", Some(result.to_owned())),
        ("termination", resigned.map(|side| format!("{} resigned", side.name(family)))),
        ("position", (!is_tafl && is_set_up).then(|| start.to_string())),
        ("rules", is_tafl.then(|| opentafl::rules_string(start))),
    ];
    tags.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// `Ke6-e7xf7/d7`, or `e4`.
fn written(turn: &Turn) -> String {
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
