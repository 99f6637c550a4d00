//! Takes the indentation, and comments that have lines to themselves, out of a page or a script.
//!
//! Trunk's minifier cannot be told which browsers we support, and may write CSS that the oldest
//! do not read. This leaves every word of code as it was written.

const COMMENTS: [(&str, &str); 2] = [("/*", "*/"), ("<!--", "-->")];

pub fn trim(page: &str) -> String {
    let page = page.replace("<style>", "<style>\n");
    let (mut rest, mut trimmed) = (page.trim_start(), String::new());
    while !rest.is_empty() {
        rest = after_comment(rest).unwrap_or_else(|| {
            let (line, rest) = first_line(rest);
            trimmed.extend([line.trim_end(), "\n"]);
            rest
        });
        rest = rest.trim_start();
    }
    trimmed
}

/// What follows the comment that begins the text, if that also ends a line.
fn after_comment(text: &str) -> Option<&str> {
    if text.starts_with("// ") {
        return Some(first_line(text).1);
    }
    let (_, close) = COMMENTS.iter().find(|(open, _)| text.starts_with(open))?;
    let (rest_of_line, rest) = first_line(text.split_once(close)?.1);
    rest_of_line.trim().is_empty().then_some(rest)
}

fn first_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lines_that_are_all_comment_go() {
        let kept = "/* a */ b /* c */\ne; // f\n";
        let comments = "/* g */\r\n\n<!-- h -->\n  // i\n/*\n * d\n */\n";
        assert_eq!(trim(&format!("  {comments}  {kept}")), kept);
    }
}
