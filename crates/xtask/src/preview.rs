//! The picture that chat apps show with a link. They take only a whole address for it.

use std::str::FromStr;

/// Tells the hook what `cargo xtask build --address` was given.
pub const VARIABLE: &str = "LONGHOUSE_ADDRESS";
pub const PICTURE: &str = "preview.jpg";

/// Where the site will be served, ending in a slash.
#[derive(Debug)]
pub struct Address(pub String);

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let folder = text.trim().trim_end_matches("index.html").trim_end_matches('/');
        let has_scheme = ["https://", "http://"].iter().any(|scheme| folder.starts_with(scheme));
        if !has_scheme || folder.contains([' ', '"', '<', '>', '&', '?', '#']) {
            return Err(format!("{text} is not an address like https://example.org/longhouse/"));
        }
        Ok(Self(format!("{folder}/")))
    }
}

impl Address {
    /// There is no `og:url`: some apps would go there, and lose a link's game.
    pub fn picture_tags(&self) -> String {
        format!(
            r#"<meta property="og:image" content="{}{PICTURE}">
<meta property="og:image:width" content="1200">
<meta property="og:image:height" content="630">
<meta name="twitter:card" content="summary_large_image">
"#,
            self.0
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_be_written_as_it_was_copied() {
        for ending in ["", "/", "/index.html", "/ "] {
            let address: Address = format!("https://example.org/tafl{ending}").parse().unwrap();
            assert!(address.picture_tags().contains(r#""https://example.org/tafl/preview.jpg""#));
        }
    }

    #[test]
    fn what_is_no_folder_s_address_is_refused_with_an_example() {
        for text in ["", "example.org", "https://", "https://a.org/?b", "https://a.org/\">"] {
            assert!(text.parse::<Address>().unwrap_err().contains("like https://"), "{text}");
        }
    }
}
