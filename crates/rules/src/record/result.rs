//! The result that a record claims, in a tag or in words after its moves.

use super::{
    Notice, Record, RecordError,
    scan::{Kind, Token},
    tags::{Tags, colour},
    written::DASHES,
};
use crate::{Family, Game, Piece, Side, Square, Variant};

const GIVING_UP: [&str; 7] = ["resigned", "resigns", "resign", "timeout", "timed", "lost", "loses"];
const WINNING: [&str; 3] = ["wins", "won", "win"];
/// Endings that name no winner. Tafl players disagree on whose win `1-0` is.
const UNDECIDED: [&str; 7] = ["ongoing", "1-0", "0-1", "1–0", "0–1", "1/2-1/2", "½-½"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Win(Side),
    Draw,
    Undecided,
}

/// Whether the last of these tokens closes a game: `resigned`, or `Black` after a row's counts.
pub(super) fn ends_game(tokens: &[Token]) -> bool {
    let is_number = |token: &Token| matches!(token.kind, Kind::Number(_));
    match tokens {
        [.., last] if last.is_any(&["resigned", "timeout"]) || last.is_any(&UNDECIDED) => true,
        [.., first, second, last] => {
            is_number(first) && is_number(second) && last.is_any(&["black", "white", "draw"])
        }
        _ => false,
    }
}

/// Notes who lost off the board, or that the rules here see the result differently.
pub(super) fn settle(
    record: &mut Record,
    tags: &Tags,
    before_footer: Option<&Token>,
    footer: &[Token],
) -> Result<(), RecordError> {
    let in_words = claim_in_words(&record.game, footer);
    if in_words.is_none() {
        check_unread(record, before_footer, footer)?;
    }
    let family = record.game.variant().family();
    let in_tag = tags.value("result").and_then(|value| claim_in_tag(family, value));
    let actual = record.game.outcome().map(|end| end.winner.map_or(Claim::Draw, Claim::Win));
    match (in_tag.or(in_words).unwrap_or(Claim::Undecided), actual) {
        (Claim::Win(winner), None) => {
            record.details.resigned = Some(!winner);
            if winner == Side::ATTACKERS && king_is_flanked(&record.game) {
                record.notify(Notice::KingBesideThrone);
            }
        }
        (claim, actual) if claim == Claim::Undecided || Some(claim) == actual => {}
        (claim, actual) => record.notify(Notice::OtherResult {
            claimed: in_plain_words(family, claim),
            actual: in_plain_words(family, actual.unwrap_or(Claim::Undecided)),
        }),
    }
    Ok(())
}

fn claim_in_tag(family: Family, value: &str) -> Option<Claim> {
    match value.replace(DASHES, "-").to_ascii_lowercase().as_str() {
        "1" => Some(Claim::Win(Side::First)),
        "-1" => Some(Claim::Win(Side::Second)),
        "0" | "draw" => Some(Claim::Draw),
        name => (Side::BOTH.into_iter())
            .find(|&side| names_of(family, side).contains(&name))
            .map(Claim::Win),
    }
}

fn claim_in_words(game: &Game, footer: &[Token]) -> Option<Claim> {
    let family = game.variant().family();
    let named = footer.iter().enumerate().find_map(|(index, token)| {
        let side = Side::BOTH.into_iter().find(|&side| token.is_any(&names_of(family, side)))?;
        match footer.get(index + 1) {
            Some(verb) if verb.is_any(&GIVING_UP) => Some(Claim::Win(!side)),
            Some(verb) if !verb.is_any(&WINNING) => None,
            _ => Some(Claim::Win(side)),
        }
    });
    let first = footer.iter().find(|token| !matches!(token.kind, Kind::Number(_)))?;
    let gives_up = matches!(first.kind, Kind::Resignation) || first.is_any(&GIVING_UP);
    let says = |words: &[&str]| footer.iter().any(|token| token.is_any(words));
    named
        .or_else(|| says(&["draw", "drawn"]).then_some(Claim::Draw))
        .or_else(|| gives_up.then_some(Claim::Win(!game.side_to_move())))
        .or_else(|| says(&UNDECIDED).then_some(Claim::Undecided))
}

fn names_of(family: Family, side: Side) -> [&'static str; 2] {
    [side.name(family), colour(family, side)]
}

/// A stray word where the next move would stand is an error; further down it is a footer.
fn check_unread(
    record: &mut Record,
    before_footer: Option<&Token>,
    footer: &[Token],
) -> Result<(), RecordError> {
    let is_unread = |token: &Token| matches!(token.kind, Kind::Word | Kind::Unclosed(_));
    let Some(index) = footer.iter().position(is_unread) else { return Ok(()) };
    let (line, text) = (footer[index].line, footer[index].text.to_owned());
    if let Kind::Unclosed(bracket) = footer[index].kind {
        return Err(RecordError::Unclosed { line, bracket });
    }
    if footer[..index].last().or(before_footer).is_some_and(|previous| previous.line == line) {
        return Err(RecordError::NotAMove { place: record.next_place(line), text });
    }
    record.notify(Notice::Skipped { line, text });
    Ok(())
}

/// Whether the last move of a Brandubh game put the king between two attackers.
fn king_is_flanked(game: &Game) -> bool {
    let (position, size) = (game.position(), game.variant().size());
    let (Some(turn), Some(king)) = (game.turns().last(), position.king()) else { return false };
    let is_next_to = |near: Square, far: Square| {
        near.file().abs_diff(far.file()) + near.rank().abs_diff(far.rank()) == 1
    };
    let (files, ranks) = turn.mv.target().step_towards(king);
    let beyond = king.offset(files, ranks, size).and_then(|square| position.piece_at(square));
    game.variant() == Variant::Brandubh
        && !king.is_throne(size)
        && is_next_to(turn.mv.target(), king)
        && [Some(turn.piece), beyond] == [Some(Piece::Attacker); 2]
}

fn in_plain_words(family: Family, claim: Claim) -> &'static str {
    match (claim, family) {
        (Claim::Win(Side::ATTACKERS), Family::Tafl) => "the attackers win",
        (Claim::Win(Side::DEFENDERS), Family::Tafl) => "the defenders win",
        (Claim::Win(Side::WHITE), Family::RuinLink) => "White wins",
        (Claim::Win(Side::BLACK), Family::RuinLink) => "Black wins",
        (Claim::Draw, _) => "the game is drawn",
        (Claim::Undecided, _) => "the game is not over",
    }
}
