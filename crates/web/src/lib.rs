//! Longhouse in the browser.

/// Writes `text` in the status line, if the page has one.
pub fn show_status(text: &str) -> Option<()> {
    let document = web_sys::window()?.document()?;
    let status = document.query_selector("[role=status]").ok()??;
    status.set_text_content(Some(text));
    Some(())
}
