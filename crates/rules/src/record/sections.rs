//! Tells a record's parts apart: its tags, a title, the moves, and what follows them.

use super::{
    limits::MAX_MOVES,
    messages::RecordError,
    tags::Tags,
    token::{Kind, OTHER_LABELS, SIDE_LABELS, Token, first_outside_asides, join_moves},
};
use crate::Family;

/// Words that close a game, whoever won it.
const LAST_WORDS: [&str; 9] =
    ["resigned", "timeout", "ongoing", "1-0", "0-1", "1–0", "0–1", "1/2-1/2", "½-½"];

#[derive(Clone)]
pub(super) struct Sections<'a> {
    pub tags: Tags<'a>,
    pub title: Vec<Token<'a>>,
    /// The title as it is written.
    pub title_text: String,
    /// From the first move, or its number, to the last move and its comments.
    pub moves: Vec<Token<'a>>,
    pub footer: Vec<Token<'a>>,
    /// What stands in brackets before the first move or after the last.
    pub outer_asides: Vec<&'a str>,
}

impl<'a> Sections<'a> {
    pub fn of(mut tokens: Vec<Token<'a>>) -> Result<Self, RecordError> {
        let mut moves = tokens.split_off(start_of_moves(&tokens));
        let mut title = tokens;
        let mut tags = Tags::default();
        title.retain(|token| !tags.take(token));
        moves.retain(|token| !tags.take_late(token));
        tags.check_one_game()?;
        check_brackets(&title, moves.is_empty())?;

        let end = moves.iter().rposition(Token::is_meant_as_move).map_or(0, |last| last + 1);
        let outer = title.iter().chain(&moves[end..]);
        let outer_asides = outer.filter(|token| token.is_aside()).map(|token| token.text).collect();
        let title_text = title.iter().map(|token| token.source).collect();
        let last_asides = moves[end..].iter().take_while(|token| token.is_aside()).count();
        let footer = moves.split_off(end + last_asides);

        if moves.is_empty() && footer.is_empty() && !tags.describe_a_game() {
            return Err(RecordError::NoMoves);
        }
        Ok(Self { tags, title, title_text, moves, footer, outer_asides })
    }

    pub fn join_moves(&mut self, family: Family) -> Result<(), RecordError> {
        join_moves(&mut self.moves, family);
        let count = self.moves.iter().filter(|token| token.is_move()).count();
        if count > MAX_MOVES { Err(RecordError::TooManyMoves) } else { Ok(()) }
    }

    /// The first thing in the title that may have been meant as a move.
    pub fn doubtful_title_word(&self) -> Option<&Token<'a>> {
        let first = self.moves.first();
        if first.is_some_and(|first| matches!(first.kind, Kind::Number(_))) {
            return None;
        }
        let names_movers = self.moves.len() == 1 || self.moves.iter().any(Token::is_label);
        self.title.iter().find(|token| {
            let is_label = token.is_any(&OTHER_LABELS) || (names_movers && token.is_label());
            let is_by_moves = first.is_none_or(|first| first.line == token.line);
            token.is_meant_as_move() || (token.is_word() && is_by_moves && !is_label)
        })
    }
}

/// Whether the last of these tokens closes a game: `resigned`, `white won`, or a row's `3,9,Black`.
pub(super) fn ends_game(tokens: &[Token]) -> bool {
    let is_number = |token: &Token| matches!(token.kind, Kind::Number(_));
    match tokens {
        [.., last] if last.is_any(&LAST_WORDS) => true,
        [.., side, last] if side.is_any(&SIDE_LABELS) && last.is_any(&["won", "resigns"]) => true,
        [.., first, second, last] => {
            is_number(first) && is_number(second) && last.is_any(&["black", "white", "draw"])
        }
        _ => false,
    }
}

/// A title is free text, so it may hold numbers and the odd word that looks like a move.
fn start_of_moves(tokens: &[Token]) -> usize {
    let is_first_turn = |&at: &usize| {
        matches!(tokens[at].kind, Kind::Number(1))
            && first_outside_asides(&tokens[at + 1..]).is_some_and(Token::is_meant_as_move)
    };
    let numbered = (0..tokens.len()).find(is_first_turn);
    let mut offset = 0;
    for line in tokens.chunk_by(|left, right| left.line == right.line) {
        if let Some(start) = numbered.filter(|&start| start < offset + line.len()) {
            return start;
        }
        if let Some(first) = line.iter().position(Token::is_meant_as_move) {
            let is_counted = |token: &&Token| match numbered {
                Some(_) => token.is_word(),
                None => token.is_prose(),
            };
            let words = line.iter().filter(is_counted).count();
            let moves = line.iter().filter(|token| token.is_move()).count();
            let leads = numbered.is_none() && !line[..first].iter().any(Token::is_prose);
            if words == 0 || moves > words || (leads && moves > 0) {
                let has_number = first > 0 && line[first - 1].text.ends_with('.');
                return offset + first - usize::from(has_number);
            }
        }
        offset += line.len();
    }
    // A game can be lost before its first move.
    let ending = || tokens.iter().position(Token::is_word).filter(|&at| ends_game(&tokens[..=at]));
    tokens.iter().position(Token::is_move).or_else(ending).unwrap_or(tokens.len())
}

/// Refuses a title that is really a tag gone wrong, since the game would change without it.
fn check_brackets(title: &[Token], is_everything: bool) -> Result<(), RecordError> {
    title.iter().try_for_each(|token| match token.kind {
        Kind::Unclosed(bracket) if bracket == '[' || is_everything => {
            Err(RecordError::Unclosed { line: token.line, bracket })
        }
        _ => Ok(()),
    })
}
