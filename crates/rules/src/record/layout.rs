//! Tells a record's parts apart: its tags, a title, the moves, and what follows them.

use super::{
    Notice, RecordError, opentafl, result,
    scan::{Kind, Token},
    tags::Tags,
};
use crate::{Position, Side};

pub(super) struct Layout<'a> {
    pub tags: Tags<'a>,
    pub title: Vec<Token<'a>>,
    /// From the first move, or its number, to the last move and its comments.
    pub moves: Vec<Token<'a>>,
    pub footer: Vec<Token<'a>>,
}

impl<'a> Layout<'a> {
    pub fn of(mut tokens: Vec<Token<'a>>) -> Result<Self, RecordError> {
        let mut moves = tokens.split_off(start_of_moves(&tokens));
        let mut title = tokens;
        let mut tags = Tags::default();
        title.retain(|token| !tags.take(token));
        moves.retain(|token| !tags.take_late(token));
        tags.check_one_game()?;
        check_title(&title, moves.is_empty())?;

        let last_move = moves.iter().rposition(Token::is_meant_as_move).map_or(0, |last| last + 1);
        let is_comment = |token: &&Token| matches!(token.kind, Kind::Bracket | Kind::Comment);
        let footer =
            moves.split_off(last_move + moves[last_move..].iter().take_while(is_comment).count());
        Ok(Self { tags, title, moves, footer })
    }

    /// Notices for whatever in the head of the record may have been misunderstood.
    pub fn doubts(&self, start: &Position) -> Vec<Notice> {
        let first = self.moves.first();
        let is_numbered = first.is_some_and(|first| matches!(first.kind, Kind::Number(_)));
        let skipped = self.title.iter().find(|token| {
            let may_be_move = token.is_word() && first.is_none_or(|first| first.line == token.line);
            !is_numbered && (token.is_meant_as_move() || may_be_move)
        });
        let words: Vec<&str> = self.title.iter().map(|token| token.text).collect();
        let other_title =
            opentafl::other_variant(&words.join(" ")).filter(|_| !self.tags.name_the_game());
        let is_swapped = start.side_to_move() == Side::Second
            && start.passed() == Position::start(start.variant());
        let notices = [
            skipped.map(|token| Notice::Skipped { line: token.line, text: token.text.to_owned() }),
            other_title.map(|(name, difference)| Notice::OtherTitle { name, difference }),
            is_swapped.then_some(Notice::SecondSideFirst),
        ];
        notices.into_iter().flatten().collect()
    }
}

/// A title is free text, so it may hold numbers and the odd word that looks like a move.
fn start_of_moves(tokens: &[Token]) -> usize {
    let is_first_turn =
        |pair: &[Token]| matches!(pair[0].kind, Kind::Number(1)) && pair[1].is_meant_as_move();
    let numbered = tokens.windows(2).position(is_first_turn);
    let mut offset = 0;
    for line in tokens.chunk_by(|left, right| left.line == right.line) {
        if let Some(start) = numbered.filter(|&start| start < offset + line.len()) {
            return start;
        }
        if let Some(first) = line.iter().position(Token::is_meant_as_move) {
            let words = line.iter().filter(|token| token.is_word()).count();
            let moves = line.iter().filter(|token| token.is_move()).count();
            let leads = numbered.is_none() && !line[..first].iter().any(Token::is_word);
            if words == 0 || moves > words || (leads && moves > 0) {
                let has_number = first > 0 && line[first - 1].text.ends_with('.');
                return offset + first - usize::from(has_number);
            }
        }
        offset += line.len();
    }
    // A game can be lost before its first move.
    let ending =
        || tokens.iter().position(Token::is_word).filter(|&at| result::ends_game(&tokens[..=at]));
    tokens.iter().position(Token::is_move).or_else(ending).unwrap_or(tokens.len())
}

/// Refuses a title that is really a tag gone wrong, since the game would change without it.
fn check_title(title: &[Token], is_everything: bool) -> Result<(), RecordError> {
    for &Token { line, text, ref kind } in title {
        match *kind {
            Kind::Unclosed(bracket) if bracket == '[' || is_everything => {
                return Err(RecordError::Unclosed { line, bracket });
            }
            Kind::Word | Kind::Misspelt if is_position(text) => {
                let why =
                    "it belongs in a tag, like [position:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/ a]";
                return Err(RecordError::Unreadable { line, what: "position", why });
            }
            _ => {}
        }
    }
    Ok(())
}

fn is_position(word: &str) -> bool {
    const FEWEST_SLASHES: usize = 6;
    word.matches('/').count() >= FEWEST_SLASHES && !word.contains('.')
}
