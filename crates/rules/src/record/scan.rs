//! Small steps through a text.

/// The text after one digit or more.
pub(super) fn after_digits(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|rest| rest.len() < text.len())
}

/// The text after any spaces, on the same line.
pub(super) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() && c != '\n')
}

/// The part of `text` that comes before its tail.
pub(super) fn before<'a>(text: &'a str, tail: &str) -> &'a str {
    &text[..text.len() - tail.len()]
}
