//! The status line.

use longhouse_app::{Activity, Status, View};
use longhouse_rules::Variant;
use web_sys::{Element, Event};

use super::panel::Panel;
use crate::{
    dom::{self, ElementExt},
    memo::Memo,
};

/// More characters than this are set smaller on a phone, whose three lines hold no more.
const LONG: usize = 125;

pub struct StatusLine {
    status: Memo<Status>,
    setting: Memo<(Activity, Variant, bool)>,
}

impl StatusLine {
    /// Large text can make the line grow, at the board's cost. It then keeps its height, or the
    /// squares would move under the player's finger with every message.
    pub fn new() -> Self {
        let keep_height =
            || line().set_style("--tallest", &format!("{}px", line().client_height()));
        dom::on_resize(&line(), keep_height);
        dom::listen(&dom::window(), "resize", |_: &Event| forget_height());
        Self { status: Memo::default(), setting: Memo::default() }
    }
}

impl Panel for StatusLine {
    fn show(&mut self, view: &View<'_>) {
        let setting = (view.activity, view.game.variant(), view.game.plies() == 0);
        if self.setting.changed(setting).is_some() {
            forget_height();
        }
        if let Some(Status { lead, detail, is_warning }) = self.status.changed(view.status.clone())
        {
            let line = line();
            line.flag("data-warning", *is_warning);
            line.flag("data-long", lead.chars().chain(detail.chars()).count() > LONG);
            line.find("strong").set_text(lead);
            line.find("span").set_text(detail);
        }
    }
}

fn forget_height() {
    line().set_style("--tallest", "0px");
}

fn line() -> Element {
    dom::find("#status")
}
