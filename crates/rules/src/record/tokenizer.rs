//! Cuts a record into tokens, knowing nothing of its game.

use super::{
    annotations,
    brackets::Brackets,
    comments,
    messages::RecordError,
    move_text::{DASHES, SIGNS, WrittenMove},
    scan::{after_digits, before, skip_spaces},
    token::{Kind, Token},
};
use crate::{Family, Side};

/// A title may hold a stray bracket, but each costs a search to the end of the record.
const MAX_UNCLOSED: usize = 4;
/// Commas, quotes and bars come with tables; the invisible ones with web pages and Notepad.
const SEPARATORS: &str = ",;|\"'“”`\u{feff}\u{200b}\u{200e}\u{200f}";

/// The tokens of a text whose lines end in `\n`.
pub(super) fn tokens(text: &str) -> Result<Vec<Token<'_>>, RecordError> {
    tokens_from(text, 1, true)
}

/// The tokens between a pair of round brackets.
pub(super) fn tokens_within<'a>(parenthesis: &Token<'a>) -> Result<Vec<Token<'a>>, RecordError> {
    tokens_from(parenthesis.text, parenthesis.line, false)
}

fn tokens_from(
    text: &str,
    mut line: usize,
    mut in_title: bool,
) -> Result<Vec<Token<'_>>, RecordError> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut unclosed, mut brackets) = (text, 0, Brackets::default());
    let mut untaken = text;
    while !rest.is_empty() {
        let read = before(text, rest);
        let follows_space = read.chars().next_back().is_none_or(char::is_whitespace);
        let opens_line = tokens.last().is_none_or(|last| last.line < line);
        let (found, after) = comments::to_line_end(rest, follows_space, opens_line)
            .map(|(comment, after)| (Some((Kind::Comment, comment)), after))
            .or_else(|| bracketed(rest, in_title, &mut brackets))
            .or_else(|| annotation(rest, in_title))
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
            tokens.push(Token { line, text, kind, source: before(untaken, after) });
            untaken = after;
        }
        line += before(rest, after).bytes().filter(|&byte| byte == b'\n').count();
        rest = after;
    }
    Ok(tokens)
}

/// A token with its text, unless what was read means nothing, and the text after it.
type Step<'a> = (Option<(Kind, &'a str)>, &'a str);

fn bracketed<'a>(text: &'a str, in_title: bool, brackets: &mut Brackets) -> Option<Step<'a>> {
    let inside = text.strip_prefix(['[', '{', '('])?;
    let opener = text.as_bytes()[0];
    let kind = match opener {
        b'[' => Kind::Bracket,
        b'{' => Kind::Comment,
        _ => Kind::Parenthesis,
    };
    Some(match brackets.end(opener, inside, in_title) {
        Some(end) => (Some((kind, &inside[..end])), &inside[end + 1..]),
        None => (Some((Kind::Unclosed(opener.into()), &text[..1])), inside),
    })
}

/// A mark, which may be followed at once by others. In a title, `!` is only punctuation.
fn annotation(text: &str, in_title: bool) -> Option<Step<'_>> {
    let (mark, after) = annotations::parse(text).filter(|_| !in_title)?;
    let after = after.trim_start_matches(SIGNS);
    // `=====` rules off the moves.
    let is_whole = ends_move(after) && !text.starts_with("==");
    is_whole.then_some((Some((Kind::Annotation, mark)), after))
}

fn unbracketed(text: &str, opens_line: bool) -> Step<'_> {
    if let Some(after) = text.strip_prefix(is_separator) {
        return (None, after);
    }
    if let Some((written, after)) = WrittenMove::parse(text).filter(|(_, after)| ends_move(after)) {
        return (Some((Kind::Move(written), before(text, after))), after);
    }
    if let Some(after) = after_address(text) {
        return (Some((Kind::Address, before(text, after))), after);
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

fn ends_move(rest: &str) -> bool {
    ends_token(rest) || annotations::parse(rest).is_some()
}
