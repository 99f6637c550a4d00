//! One move, as any record writes it: `d1d3`, `D1 – D3`, `Ke6-e7xf7/d7+`, `g3-e3×e2×e2`, `e4`.

use crate::{Move, Square};

/// The hyphen, and what word processors put in its place.
pub(super) const DASHES: [char; 8] =
    ['-', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2212}', '→'];
const CROSSES: [char; 4] = ['x', 'X', '×', '✕'];
const MARKS: [char; 6] = ['+', '!', '?', '#', '*', '.'];
/// More than any move can take. Without a bound, an endless list would be read again and again.
const MAX_CAPTURES: usize = 48;

/// A move, and the captures that the record claims for it.
#[derive(Debug)]
pub(super) struct WrittenMove {
    pub mv: Move,
    pub captures: Vec<Square>,
}

/// The move at the start of `text`, and the text after it.
pub(super) fn written_move(text: &str) -> Option<(WrittenMove, &str)> {
    let (from, rest) = square(text)?;
    let after_dash = skip_spaces(rest).strip_prefix(DASHES);
    let after_dash = after_dash.map(|rest| skip_spaces(rest.trim_start_matches('>')));
    let (mv, mut rest) = match square(after_dash.unwrap_or(rest)) {
        Some((to, rest)) => (Move::Slide { from, to }, rest),
        None => (Move::Place(from), rest),
    };
    let mut captures = Vec::new();
    while captures.len() < MAX_CAPTURES
        && let Some((square, after)) = capture(rest, !captures.is_empty())
    {
        captures.push(square);
        rest = after;
    }
    // After a single square, a dash is a tafl move cut short.
    let is_mark = |c| MARKS.contains(&c) || (DASHES.contains(&c) && mv.origin().is_some());
    let rest = rest.strip_prefix(CROSSES).unwrap_or(rest).trim_start_matches(is_mark);
    Some((WrittenMove { mv, captures }, rest))
}

fn capture(text: &str, continues_list: bool) -> Option<(Square, &str)> {
    let after_slash = text.strip_prefix('/').filter(|_| continues_list);
    square(skip_spaces(after_slash.or_else(|| skip_spaces(text).strip_prefix(CROSSES))?))
}

/// A square, after its piece's letter if it has one.
fn square(text: &str) -> Option<(Square, &str)> {
    // `k` is a file too: it is the king only when another letter follows.
    let text = match text.as_bytes() {
        [b'K' | b'k' | b'T' | b't', file, ..] if file.is_ascii_alphabetic() => &text[1..],
        _ => text,
    };
    let digits = text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    let (name, rest) = text.split_at_checked(1 + digits)?;
    Some((name.parse().ok()?, rest))
}

pub(super) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() && c != '\n')
}
