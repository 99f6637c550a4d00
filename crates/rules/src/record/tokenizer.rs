//! Cuts a record into tokens, knowing nothing of its game.

use super::{
    comments::after_digits,
    messages::RecordError,
    move_text::{DASHES, WrittenMove, skip_spaces},
};
use crate::{Family, Move, Side};

/// A title may hold a stray bracket, but each costs a search to the end of the record.
const MAX_UNCLOSED: usize = 4;
/// Commas, quotes and bars come with tables; the invisible ones with web pages and Notepad.
const SEPARATORS: &str = ",;|\"'“”`\u{feff}\u{200b}\u{200e}\u{200f}";

#[derive(Debug)]
pub(super) struct Token<'a> {
    pub line: usize,
    pub text: &'a str,
    pub kind: Kind,
}

#[derive(Debug)]
pub(super) enum Kind {
    Move(WrittenMove),
    /// A word that begins like a move, such as `d1-d` or `e44`.
    Misspelt,
    Number(usize),
    /// The address that opens an OpenTafl variation, such as `2a.1.1a.` or `2b.1.1a. .....`.
    Variation,
    /// A tag or a comment in square brackets.
    Bracket,
    /// A comment in braces, or to the end of its line.
    Comment,
    /// A variation or a remark in round brackets.
    Parenthesis,
    Unclosed(char),
    /// A position, with its side to move if that follows.
    Position,
    /// OpenTafl's `---`.
    Resignation,
    Word,
}

impl Token<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_))
    }

    pub fn as_move(&self) -> Option<Move> {
        if let Kind::Move(written) = &self.kind { Some(written.mv) } else { None }
    }

    pub fn is_meant_as_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::Misspelt)
    }

    pub fn is_lone_square(&self) -> bool {
        matches!(self.kind, Kind::Move(WrittenMove { mv: Move::Place(_), .. }))
    }

    /// Whether it stands in brackets of any kind, or is a comment.
    pub fn is_aside(&self) -> bool {
        matches!(self.kind, Kind::Bracket | Kind::Comment | Kind::Parenthesis)
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word)
    }

    /// Whether this is one of these words, whatever its case and punctuation.
    pub fn is_any(&self, words: &[&str]) -> bool {
        let bare = self.text.trim_matches(|c: char| c.is_ascii_punctuation());
        self.is_word() && words.iter().any(|word| word.eq_ignore_ascii_case(bare))
    }
}

/// The tokens of a text whose lines end in `\n`.
pub(super) fn tokens(text: &str) -> Result<Vec<Token<'_>>, RecordError> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut line, mut in_title, mut unclosed) = (text, 1, true, 0);
    while !rest.is_empty() {
        let follows_space =
            text[..text.len() - rest.len()].chars().next_back().is_none_or(char::is_whitespace);
        let opens_line = tokens.last().is_none_or(|last| last.line < line);
        let (found, after) = comment_to_line_end(rest, follows_space, opens_line)
            .or_else(|| bracketed(rest, in_title))
            .unwrap_or_else(|| unbracketed(rest, opens_line));
        if let Some((kind, text)) = found {
            match kind {
                Kind::Move(_) => in_title = false,
                Kind::Unclosed(bracket) if unclosed == MAX_UNCLOSED => {
                    return Err(RecordError::Unclosed { line, bracket });
                }
                Kind::Unclosed(_) => unclosed += 1,
                _ => {}
            }
            tokens.push(Token { line, text, kind });
        }
        line += before(rest, after).bytes().filter(|&byte| byte == b'\n').count();
        rest = after;
    }
    Ok(tokens)
}

/// A token with its text, unless what was read means nothing, and the text after it.
type Step<'a> = (Option<(Kind, &'a str)>, &'a str);

fn comment_to_line_end(text: &str, follows_space: bool, opens_line: bool) -> Option<Step<'_>> {
    let comment = text.strip_prefix("//").or_else(|| text.strip_prefix(['#', ';']))?;
    // `Game #3` is a title, and semicolons also separate moves.
    let is_comment = match text.as_bytes()[0] {
        b'#' => opens_line || comment.starts_with(char::is_whitespace),
        b';' => follows_space && starts_with_prose(skip_spaces(comment)),
        _ => true,
    };
    is_comment.then(|| {
        let (comment, after) = comment.split_at(comment.find('\n').unwrap_or(comment.len()));
        (Some((Kind::Comment, comment)), after)
    })
}

fn starts_with_prose(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && WrittenMove::parse(text).is_none()
}

fn bracketed(text: &str, in_title: bool) -> Option<Step<'_>> {
    let inside = text.strip_prefix(['[', '{', '('])?;
    let bracket = char::from(text.as_bytes()[0]);
    let (end, kind) = match bracket {
        '[' => (inside.find(']'), Kind::Bracket),
        '{' => (inside.find('}'), Kind::Comment),
        _ => (closing_parenthesis(inside, in_title), Kind::Parenthesis),
    };
    Some(match end {
        Some(end) => (Some((kind, &inside[..end])), &inside[end + 1..]),
        None => (Some((Kind::Unclosed(bracket), &text[..1])), inside),
    })
}

/// In a title it must be on the same line, or `:-(` would swallow all up to `1)`.
fn closing_parenthesis(text: &str, in_title: bool) -> Option<usize> {
    let mut depth = 1;
    text.bytes().take_while(|&byte| !(in_title && byte == b'\n')).position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    })
}

fn unbracketed(text: &str, opens_line: bool) -> Step<'_> {
    if let Some(after) = text.strip_prefix(is_separator) {
        return (None, after);
    }
    if let Some((written, after)) = WrittenMove::parse(text).filter(|(_, after)| ends_token(after))
    {
        return (Some((Kind::Move(written), before(text, after))), after);
    }
    if let Some(after) = after_address(text) {
        return (Some((Kind::Variation, before(text, after))), after);
    }
    if let Some((number, after)) = move_number(text) {
        return (Some((Kind::Number(number), before(text, after))), after);
    }
    let (word, after) = first_word(text);
    if is_board(word) {
        let (side, after_side) = first_word(skip_spaces(after));
        let is_side = |family| Side::from_name(family, side).is_some();
        let after =
            if is_side(Family::Tafl) || is_side(Family::RuinLink) { after_side } else { after };
        return (Some((Kind::Position, before(text, after))), after);
    }
    (kind_of_word(word, opens_line).map(|kind| (kind, word)), after)
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_boundary).unwrap_or(text.len()))
}

/// Whether a word has the ranks of a position, and is no web address.
fn is_board(word: &str) -> bool {
    const FEWEST_SLASHES: usize = 6;
    word.matches('/').count() >= FEWEST_SLASHES && !word.contains('.')
}

/// The text after a variation's address: numbers with dots, the first with its side's letter.
fn after_address(text: &str) -> Option<&str> {
    const SIDES: [char; 4] = ['a', 'b', 'A', 'B'];
    let rest = after_digits(after_digits(text)?.strip_prefix(SIDES)?.strip_prefix('.')?)?;
    let parts = std::iter::successors(rest.strip_prefix('.'), |rest| {
        after_digits(rest)?.trim_start_matches(SIDES).strip_prefix('.')
    });
    parts.last().map(|rest| rest.trim_start_matches(['.', ' ']))
}

/// A number written `12`, `12.`, `12...`, `12)` or `12:`, and the text after it.
fn move_number(text: &str) -> Option<(usize, &str)> {
    let after_digits = after_digits(text)?;
    let after = after_digits.trim_start_matches(['.', '…', ')', ':']);
    let runs_into_move = after.len() < after_digits.len() && WrittenMove::parse(after).is_some();
    let number = before(text, after_digits).parse().ok()?;
    (ends_token(after) || runs_into_move).then_some((number, after))
}

fn kind_of_word(word: &str, opens_line: bool) -> Option<Kind> {
    match word.as_bytes() {
        [b'K' | b'k', file, b'0'..=b'9', ..] | [file, b'0'..=b'9', ..]
            if (b'a'..=b's').contains(&file.to_ascii_lowercase()) =>
        {
            Some(Kind::Misspelt)
        }
        // On a line of its own it only rules off the moves.
        _ if word.replace(DASHES, "-") == "---" && !opens_line => Some(Kind::Resignation),
        _ => word.contains(char::is_alphanumeric).then_some(Kind::Word),
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(c)
}

fn is_boundary(c: char) -> bool {
    is_separator(c) || "[{(".contains(c)
}

fn ends_token(rest: &str) -> bool {
    rest.chars().next().is_none_or(is_boundary)
}

/// The part of `text` that comes before its tail.
fn before<'a>(text: &'a str, tail: &str) -> &'a str {
    &text[..text.len() - tail.len()]
}
