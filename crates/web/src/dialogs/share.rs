//! Share: the game as a link, a record or a picture.

use gloo_file::File;
use longhouse_app::{
    BoardView,
    words::{self, Copied},
};
use longhouse_rules::{Family, Variant};
use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlCanvasElement, ShareData};

use super::{files, form, modal, sending, thumbnail};
use crate::{
    board::paint::{Layout, Painter},
    browser::{
        address,
        share_sheet::{self, Outcome},
    },
    ui::{
        dom::{self, ElementExt},
        memo::Memo,
        shared::Shared,
    },
};

/// The saved picture is this many CSS pixels across, at twice the density.
const PICTURE_WIDTH: f64 = 640.0;
const PREVIEW_WIDTH: f64 = 104.0;

#[derive(PartialEq)]
pub struct ShareView {
    pub game_fragment: String,
    pub position_fragment: String,
    pub record: String,
    pub board: BoardView,
    pub is_dark: bool,
}

pub struct Share(Shared<Memo<ShareView>>);

impl Share {
    pub fn new() -> Self {
        let share = Self(Shared::new(Memo::default()));
        share.on_click("#share-game", |view| {
            spawn_local(share_link(address::link_to(&view.game_fragment)))
        });
        share.on_click("#share-position", |view| {
            spawn_local(share_link(address::link_to(&view.position_fragment)))
        });
        share.on_click("#copy-record", |view| {
            spawn_local(copy(view.record.clone(), Copied::Record))
        });
        share.on_click("#save-record", save_record);
        share.on_click("#save-picture", save_picture);
        share
    }

    pub fn open(&self, view: ShareView) {
        dom::find("#share details").flag("open", false);
        self.0.update(|shown| *shown = Memo::default());
        self.show(view);
    }

    pub fn show(&self, view: ShareView) {
        self.0.update(|shown| {
            if let Some(view) = shown.changed(view) {
                form::text_area("#shared").set_value(&address::link_to(&view.game_fragment));
                let board = view.board.clone();
                thumbnail::draw(
                    dom::find("#share canvas"),
                    PREVIEW_WIDTH,
                    Box::new(|| Some(board)),
                );
            }
        });
    }

    fn on_click(&self, selector: &'static str, act: fn(&ShareView)) {
        let shown = self.0.clone();
        dom::on_click(selector, move |_| {
            shown.update(move |shown| shown.get().into_iter().for_each(act))
        });
    }
}

/// By the system's share sheet where there is one, and else by the clipboard.
async fn share_link(url: String) {
    form::text_area("#shared").set_value(&url);
    let data = ShareData::new();
    data.set_url(&url);
    match share_sheet::offer(&data).await {
        // What was said of an earlier press no longer holds.
        Outcome::Shared | Outcome::Cancelled => modal::clear_answers(),
        Outcome::AlreadyOpen => {}
        Outcome::Refused => copy(url, Copied::Link).await,
    }
}

pub(super) async fn copy(text: String, what: Copied) {
    let shown = form::text_area("dialog[open] textarea");
    shown.set_value(&text);
    let is_copied = sending::to_clipboard(&text).await;
    if !is_copied {
        shown.within("details").inspect(|details| details.flag("open", true));
        shown.select();
    }
    modal::answer(&words::copied(what, is_copied));
}

fn save_record(view: &ShareView) {
    let variant = view.board.position.variant();
    // A browser adds `.txt` to the name of a file whose type says that it is text.
    let (extension, kind) =
        if variant.family() == Family::Tafl { ("otg", None) } else { ("txt", Some("text/plain")) };
    let file =
        File::new_with_options(&file_name(variant, extension), view.record.as_str(), kind, None);
    files::save(file, String::new());
}

fn save_picture(view: &ShareView) {
    let variant = view.board.position.variant();
    let canvas: HtmlCanvasElement = dom::create("canvas").unchecked_into();
    let layout = Layout::whole(variant, PICTURE_WIDTH, 2.0, true);
    Painter::new(&canvas, layout, view.is_dark).paint(&view.board);
    let save = Closure::once_into_js(move |picture: web_sys::Blob| {
        let (name, picture) = (file_name(variant, "png"), gloo_file::Blob::from(picture));
        files::save(File::new_with_options(&name, picture, Some("image/png"), None), String::new());
    });
    canvas.to_blob(save.unchecked_ref()).unwrap_throw();
}

fn file_name(variant: Variant, extension: &str) -> String {
    format!("longhouse-{variant}.{extension}")
}
