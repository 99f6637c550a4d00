//! Marks that judge a move or a position: `!?`, `+-`, and PGN's numbered `$5`.

use super::scan::{after_digits, before};

/// Each with its number in PGN. A longer mark comes before the shorter ones that it begins with.
const MARKS: [(&str, &str); 23] = [
    ("!!", "3"),
    ("??", "4"),
    ("!?", "5"),
    ("?!", "6"),
    ("!", "1"),
    ("?", "2"),
    ("‼", "3"),
    ("⁇", "4"),
    ("⁉", "5"),
    ("⁈", "6"),
    ("□", "7"),
    ("∞", "13"),
    ("⩲", "14"),
    ("⩱", "15"),
    ("±", "16"),
    ("∓", "17"),
    ("+/-", "16"),
    ("-/+", "17"),
    ("+-", "18"),
    ("-+", "19"),
    ("+=", "14"),
    ("=+", "15"),
    ("=", "10"),
];

/// The mark at the start of `text`, and the text after it. A number with no sign stays as it is.
pub(super) fn parse(text: &str) -> Option<(&str, &str)> {
    let Some(digits) = text.strip_prefix('$') else {
        return MARKS.into_iter().find_map(|(mark, _)| Some((mark, text.strip_prefix(mark)?)));
    };
    let after = after_digits(digits)?;
    let written = before(text, after);
    let known = MARKS.into_iter().find(|&(_, number)| number == &written[1..]);
    Some((known.map_or(written, |(mark, _)| mark), after))
}
