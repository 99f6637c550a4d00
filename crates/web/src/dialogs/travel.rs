//! Games leaving and arriving: links, pictures and records.

use gloo_file::Blob;
use longhouse_app::{App, BoardView, Event, Link};
use longhouse_rules::{Family, record};
use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlCanvasElement, HtmlSelectElement, HtmlTextAreaElement, ShareData};

use super::answer;
use crate::{
    dom::{self, ElementExt},
    files,
    page::{self, dispatch, with_page},
    paint::{Layout, Painter},
    screen,
};

/// The saved picture is this many CSS pixels across, at twice the density.
const PICTURE_WIDTH: f64 = 640.0;

pub fn listen() {
    let on = |selector, act: fn(&App)| {
        dom::on_click(selector, move |_| with_page(move |page| act(&page.app)))
    };
    on("#share-game", |app| spawn_local(share(address_of(&app.game_link()))));
    on("#share-position", |app| spawn_local(share(address_of(&app.position_link()))));
    on("#copy-record", |app| spawn_local(copy(app.record(), "The record")));
    on("#save-record", save_record);
    on("#save-picture", save_picture);
    dom::listen(&dom::find("#import form"), "submit", |event: &web_sys::Event| {
        event.prevent_default();
        import(text_area("#pasted").value());
    });
    let too_large = "The file is over 1 MB, which is larger than any game record.".to_owned();
    files::on_pick("#import-file", record::MAX_BYTES, too_large, import);
}

pub fn fill_share(app: &App) {
    text_area("#shared").set_value(&address_of(&app.game_link()));
}

pub fn fill_import(app: &App) {
    text_area("#pasted").set_value("");
    assumed().set_value(app.view().game.variant().id());
}

fn import(text: String) {
    dispatch(Event::Import { text, assumed: assumed().value().parse().ok() });
}

/// By the system's share sheet where there is one, and else by the clipboard.
async fn share(address: String) {
    let navigator = dom::window().navigator();
    if js_sys::Reflect::has(&navigator, &"share".into()) == Ok(true) {
        text_area("#shared").set_value(&address);
        let data = ShareData::new();
        data.set_url(&address);
        let refusal = navigator.share_with_data(&data).await.err();
        if refusal.is_none_or(|error| js_sys::Error::from(error).name() == "AbortError") {
            return;
        }
    }
    copy(address, "The link").await;
}

async fn copy(text: String, what: &str) {
    let (clipboard, shown) = (dom::window().navigator().clipboard(), text_area("#shared"));
    shown.set_value(&text);
    if !clipboard.is_undefined() && clipboard.write_text(&text).await.is_ok() {
        answer(&format!("{what} is on your clipboard."));
    } else {
        shown.select();
        answer(&format!("{what} is selected above, ready to be copied."));
    }
}

fn save_record(app: &App) {
    let variant = app.view().game.variant();
    let extension = if variant.family() == Family::Tafl { "otg" } else { "txt" };
    files::download(&format!("longhouse-{variant}.{extension}"), Blob::new(app.record().as_str()));
}

fn save_picture(app: &App) {
    let view = app.view();
    let (board, variant) =
        (BoardView::of(view.board.position, view.board.last.as_ref()), view.game.variant());
    let canvas: HtmlCanvasElement = dom::create("canvas").unchecked_into();
    let layout = Layout::whole(variant, PICTURE_WIDTH, 2.0, true);
    Painter::new(&canvas, layout, screen::style(&view).is_dark).paint(&board);
    let save = Closure::once_into_js(move |picture: web_sys::Blob| {
        files::download(&format!("longhouse-{variant}.png"), picture.into());
    });
    canvas.to_blob(save.unchecked_ref()).unwrap_throw();
}

fn address_of(link: &Link) -> String {
    page::address() + &link.fragment()
}

fn text_area(selector: &str) -> HtmlTextAreaElement {
    dom::find(selector).unchecked_into()
}

fn assumed() -> HtmlSelectElement {
    dom::find("#import").find("select").unchecked_into()
}
