//! The text of a comment, apart from the clocks and escapes that stand in it.

use super::{clocks::WrittenClock, move_text::WrittenMove, scan::skip_spaces};

pub(super) const PGN_CLOCK: &str = "[%clk ";

/// The comment that `//`, `#` or `;` opens at the start of `text`, and the lines after it.
pub(super) fn to_line_end(
    text: &str,
    follows_space: bool,
    opens_line: bool,
) -> Option<(&str, &str)> {
    let comment = text.strip_prefix("//").or_else(|| text.strip_prefix(['#', ';']))?;
    // `Game #3` is a title, and semicolons also separate moves.
    let is_comment = match text.as_bytes()[0] {
        b'#' => opens_line || comment.starts_with(char::is_whitespace),
        b';' => follows_space && starts_with_prose(skip_spaces(comment)),
        _ => true,
    };
    is_comment.then(|| comment.split_at(comment.find('\n').unwrap_or(comment.len())))
}

fn starts_with_prose(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && WrittenMove::parse(text).is_none()
}

pub(super) fn begins_with_clock(comment: &str) -> bool {
    without_clock(comment).len() < comment.trim_start().len()
}

/// A comment without the clock that begins it: OpenTafl's `3600 30/3 3i`, or PGN's `[%clk 1:00]`.
pub(super) fn without_clock(comment: &str) -> &str {
    let comment = comment.trim_start();
    let after_pgn_clock = || Some(comment.strip_prefix(PGN_CLOCK)?.split_once(']')?.1);
    after_opentafl_clock(comment).or_else(after_pgn_clock).unwrap_or(comment)
}

fn after_opentafl_clock(text: &str) -> Option<&str> {
    WrittenClock::in_comment(text).map(|(_, rest)| rest)
}

/// OpenTafl has no escapes, so what would end a comment is written as in HTML. `&` comes first.
const ESCAPES: [(&str, &str); 4] =
    [("&#", "&#38;#"), ("[", "&#91;"), ("]", "&#93;"), ("|", "&#124;")];
const SPACE: &str = "&#32;";
const LINE_BREAK: &str = "&#10;";

/// A comment as it can stand between brackets.
pub(super) fn escape(comment: &str) -> String {
    let plain = comment.replace(|c: char| c.is_control() && c != '\n', " ");
    let escaped =
        ESCAPES.iter().fold(plain.trim().to_owned(), |text, (raw, code)| text.replace(raw, code));
    match after_opentafl_clock(&escaped) {
        Some(_) => escaped.replacen(' ', SPACE, 1),
        None => escaped,
    }
}

/// A comment as it can stand in a tag, which keeps to one line. OpenTafl takes `1. ` for the
/// first turn even there.
pub(super) fn escape_for_tag(comment: &str) -> String {
    escape(comment).replace('\n', LINE_BREAK).replace("1. ", &format!("1.{SPACE}"))
}

pub(super) fn unescape(text: &str) -> String {
    let text = text.replace(SPACE, " ").replace(LINE_BREAK, "\n");
    ESCAPES.iter().rev().fold(text, |text, (raw, code)| text.replace(code, raw))
}
