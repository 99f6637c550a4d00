//! Takes the indentation, and comments that have lines to themselves, out of a page or a script,
//! and the spaces beside punctuation out of its styles.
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
    let mut parts = trimmed.split("<style>\n");
    let head = parts.next().unwrap_or_default().to_owned();
    parts.fold(head, |page, part| {
        let (style, rest) = part.split_at(part.find("</style>").unwrap_or(part.len()));
        format!("{page}<style>{}{rest}", closed_up(style))
    })
}

/// A space before a colon stays, since in a selector it means a descendant.
fn closed_up(style: &str) -> String {
    const SPACED: [&str; 7] = [";\n", ",\n", "{\n", "}\n", " {", ": ", ", "];
    let close_up = |code: &str| {
        let code = SPACED.iter().fold(code.to_owned(), |code, it| code.replace(it, it.trim()));
        code.replace(";}", "}")
    };
    let is_quoted = |index: usize| index % 2 == 1;
    let parts = style.split('"').enumerate();
    let parts =
        parts.map(|(index, it)| if is_quoted(index) { it.to_owned() } else { close_up(it) });
    parts.collect::<Vec<_>>().join("\"")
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

    #[test]
    fn only_styles_are_closed_up_and_not_within_their_quotes() {
        let style =
            "/* a */\nb :not(i),\np {\n  content: \"c, d: e\";\n  top: min(0px, 1% - 2px);\n}\n";
        let closed_up = r#"b :not(i),p{content:"c, d: e";top:min(0px,1% - 2px)}"#;
        let page = |style| format!("<p>f, g: h</p><style>{style}</style><p>i, j</p>\n");
        assert_eq!(trim(&page(style)), page(closed_up));
    }
}
