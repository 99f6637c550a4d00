//! Takes the indentation and the one-line comments out of the page.
//!
//! Trunk's minifier cannot be told which browsers we support, and may write CSS that the oldest
//! do not read. This leaves every line of code as it was written.

const COMMENTS: [(&str, &str); 2] = [("/*", "*/"), ("<!--", "-->")];

pub fn trim(page: &str) -> String {
    let lines = page.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn is_comment(line: &str) -> bool {
    let fills_line = |(open, close): &(&str, &str)| {
        line.starts_with(open) && line.split_once(close).is_some_and(|(_, rest)| rest.is_empty())
    };
    line.starts_with("// ") || COMMENTS.iter().any(fills_line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lines_that_are_all_comment_go() {
        let kept = "/* a */ b /* c */\n/*\n* d\n*/\ne; // f\n";
        assert_eq!(trim(&format!("  /* g */\n\n<!-- h -->\n  // i\n  {kept}")), kept);
    }
}
