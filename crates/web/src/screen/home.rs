//! Home.

use longhouse_app::{BoardView, HomeView};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::{
    dialogs::thumbnail,
    ui::{
        dom::{self, ElementExt},
        memo::Memo,
        shared::Shared,
        theme,
    },
};

pub struct Home {
    featured: Shared<Picture>,
    daily: Shared<Picture>,
}

/// A board that is painted afresh whenever it, the theme or its size changes.
struct Picture {
    canvas: Element,
    board: Option<BoardView>,
    width: i32,
    painted: Memo<(BoardView, bool, i32)>,
}

impl Home {
    pub fn new() -> Self {
        Self { featured: Picture::new("#featured canvas"), daily: Picture::new("#daily canvas") }
    }

    pub fn show(&self, home: &HomeView) {
        let (game, daily) = (&home.featured, home.daily_puzzle.as_ref());
        for (selector, text) in [
            ("#featured .pill", &*game.state),
            ("#featured h2", &game.title),
            ("#featured .lines", &game.details),
            ("#featured .primary span", game.verb),
            ("#mistakes-detail", &home.mistakes),
            ("#lessons-detail", &home.lessons),
            ("#puzzles-detail", &home.puzzles),
        ] {
            dom::find(selector).set_text(text);
        }
        dom::find("#featured .pill").flag("data-urgent", game.awaits_player);
        Picture::show(&self.featured, game.board.clone());
        if let Some(daily) = daily {
            dom::find("#daily").flag("data-solved", daily.is_solved);
            dom::find("#daily-detail").set_text(&daily.detail);
            Picture::show(&self.daily, daily.board.clone());
        }
        // The focus must not stay behind on a screen that is now hidden.
        if dom::document().active_element().is_some_and(|it| it.within("#game").is_some()) {
            dom::find("#hero h1").take_focus();
        }
    }
}

impl Picture {
    fn new(selector: &str) -> Shared<Self> {
        let canvas = dom::find(selector);
        let picture = Shared::new(Self {
            canvas: canvas.clone(),
            board: None,
            width: 0,
            painted: Memo::default(),
        });
        let measure = |picture: &mut Self| {
            picture.width = picture.canvas.client_width();
            picture.paint();
        };
        dom::on_resize(&canvas, picture.callback(measure));
        // Browsers blank the canvases of a hidden tab.
        picture.listen(&dom::document(), "visibilitychange", |picture, _: &Event| {
            picture.painted = Memo::default();
            picture.paint();
        });
        picture
    }

    fn show(picture: &Shared<Self>, board: BoardView) {
        picture.update(|picture| {
            picture.board = Some(board);
            picture.paint();
        });
    }

    fn paint(&mut self) {
        let Some(board) = self.board.clone().filter(|_| self.width > 0) else { return };
        if self.painted.changed((board.clone(), theme::is_page_dark(), self.width)).is_some() {
            thumbnail::draw(self.canvas.clone(), self.width.into(), Box::new(|| Some(board)));
        }
    }
}

/// Presses the button that early-home.js saw tapped before the page had started.
pub fn honour_early_tap() {
    if let Some(button) = dom::root().try_find("[data-awaited]") {
        button.flag("data-awaited", false);
        button.unchecked_ref::<HtmlElement>().click();
    }
}
