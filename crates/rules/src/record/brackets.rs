//! Finds where a bracket closes, though people put brackets in their comments and names.

use super::comments;

/// A careful search that fails may have gone to the end of the record, so only a few are made.
const MAX_FAILURES: usize = 4;

#[derive(Default)]
pub(super) struct Brackets {
    failures: usize,
}

impl Brackets {
    /// Where `opener` closes in `inside`, the text that follows it.
    pub fn end(&mut self, opener: u8, inside: &str, in_title: bool) -> Option<usize> {
        match (opener, in_title) {
            // It has to close on its line, or `:-(` would swallow all up to `1)`.
            (b'(', true) => balanced(inside, *b"()", true),
            (b'(', false) => (self.carefully(|| parenthesis_beyond_comments(inside)))
                .or_else(|| balanced(inside, *b"()", false)),
            (b'[', _) => {
                let end = (self.carefully(|| balanced(inside, *b"[]", in_title)))
                    .or_else(|| inside.find(']'))?;
                Some(if in_title { last_of_stray_closers(inside, end) } else { end })
            }
            _ => self.carefully(|| balanced(inside, *b"{}", false)).or_else(|| inside.find('}')),
        }
    }

    fn carefully(&mut self, search: impl FnOnce() -> Option<usize>) -> Option<usize> {
        let found = (self.failures < MAX_FAILURES).then(search).flatten();
        self.failures += usize::from(found.is_none());
        found
    }
}

fn balanced(text: &str, [opener, closer]: [u8; 2], within_line: bool) -> Option<usize> {
    let mut depth = 1;
    text.bytes().take_while(|&byte| !(within_line && byte == b'\n')).position(|byte| {
        depth += i32::from(byte == opener) - i32::from(byte == closer);
        depth == 0
    })
}

/// As [`balanced`], but the brackets in a comment do not count.
fn parenthesis_beyond_comments(text: &str) -> Option<usize> {
    let (mut at, mut depth) = (0, 1);
    loop {
        match *text.as_bytes().get(at)? {
            b'(' => depth += 1,
            b')' if depth == 1 => return Some(at),
            b')' => depth -= 1,
            b'{' => at += 1 + balanced(&text[at + 1..], *b"{}", false)?,
            b'[' => at += 1 + balanced(&text[at + 1..], *b"[]", false)?,
            b' ' | b'\n' => {
                if let Some((_, after)) = comments::to_line_end(&text[at + 1..], true, false) {
                    at = text.len() - after.len() - 1;
                }
            }
            _ => {}
        }
        at += 1;
    }
}

/// A tag such as `[attackers:Bo :-] Berg]` goes on to a `]` just before the next tag or line.
fn last_of_stray_closers(text: &str, end: usize) -> usize {
    let rest = &text[end..];
    let rest = rest[..rest.find(['[', '\n']).unwrap_or(rest.len())].trim_end();
    if rest.ends_with(']') { end + rest.len() - 1 } else { end }
}
