//! Files that a first move does not need, fetched when they are wanted. `cargo xtask seal` lists
//! them, and they are part of the offline copy.

use wasm_bindgen::JsCast;
use web_sys::{AbortController, DomParser, Element, RequestInit, Response, SupportedType};

use crate::{
    browser::download_timeout,
    ui::dom::{self, ElementExt},
};

/// `None` if it does not come in time. Some hosts answer for a missing file with the index page,
/// so the caller checks what came.
pub async fn text(name: &str) -> Option<String> {
    let url = format!("{}/{name}", dom::find("meta[name=longhouse-later]").attribute("content"));
    let (request, download) = (RequestInit::new(), AbortController::new().ok()?);
    request.set_signal(Some(&download.signal()));
    let _limit = download_timeout::time_limit(move || download.abort());
    let response = dom::window().fetch_with_str_and_init(&url, &request).await.ok()?;
    let response: Response = response.unchecked_into();
    response.ok().then(|| response.text().ok())??.await.ok()?.as_string()
}

/// An element that holds a file of our own HTML.
pub async fn html(name: &str) -> Option<Element> {
    let html = format!("<div>{}</div>", text(name).await?);
    let document = DomParser::new().ok()?.parse_from_string(&html, SupportedType::TextHtml).ok()?;
    document.body()?.first_element_child()
}
