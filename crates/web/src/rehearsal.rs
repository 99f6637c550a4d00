//! Browsers compile code, load glyphs and open devices when these are first used, which would
//! double the wait for a first move. So one is rehearsed in the moment after the board appears.

use longhouse_app::{App, Event, Link};
use longhouse_rules::{Game, Variant};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::Element;

use crate::{
    LocalStore,
    dom::{self, ElementExt},
    page::with_page,
};

/// A canvas that changes on every frame goes round this many buffers.
const BUFFERS: usize = 3;
const GLYPHS: &str = "ABCDTWY abcdefghijklmnopqrstuvwxyz 0123456789.,…";

pub async fn run() {
    // The board's own first frame is not held up.
    dom::next_frame().await;
    for _ in 0..BUFFERS {
        dom::next_frame().await;
        with_page(|page| {
            let understudy = after_first_move(page.app.view().game.variant());
            page.board.rehearse(&understudy.view().board);
        });
    }
    lay_out_glyphs();
    with_page(|page| page.speaker.unlock(page.app.settings().sound));
}

/// An app with neither a page nor a store.
fn after_first_move(variant: Variant) -> App {
    let game = Game::new(variant);
    let mv = game.position().legal_moves()[0];
    let mut app = App::start(Box::new(LocalStore::NONE), None, 0, 0);
    app.handle(Event::FollowLink(Link::to(game).fragment()), 0);
    for square in [mv.origin().unwrap_or(mv.target()), mv.target()] {
        app.handle(Event::Touch(square), 0);
        std::hint::black_box(app.view());
    }
    app
}

/// In a copy of the status line, which is gone again before it can be seen or heard.
fn lay_out_glyphs() {
    let copy: Element = dom::find("#status").clone_node().unwrap_throw().unchecked_into();
    copy.add_text("strong", GLYPHS);
    copy.add_text("span", GLYPHS);
    dom::find("#stage").add(&copy);
    copy.client_height();
    copy.remove();
}
