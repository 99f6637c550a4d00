//! The status line.

use longhouse_app::{SceneView, Stage, Status};
use longhouse_rules::Variant;
use web_sys::{Element, Event};

use super::{look::scene_name, panel::Panel};
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

/// More characters than this are set smaller on a phone, whose three lines hold no more.
const LONG: usize = 125;

pub struct StatusLine {
    status: Memo<Status>,
    announcement: Memo<u32>,
    /// When this changes the board is another, and may take its room back.
    occasion: Memo<(&'static str, Variant, [bool; 2])>,
}

impl StatusLine {
    /// Large text can make the line grow, at the board's cost. It then keeps its height, or the
    /// squares would move under the player's finger with every message.
    pub fn new() -> Self {
        let keep_height =
            || line().set_style("--tallest", &format!("{}px", line().client_height()));
        dom::on_resize(&line(), keep_height);
        dom::listen(&dom::window(), "resize", |_: &Event| forget_height());
        Self { status: Memo::default(), announcement: Memo::default(), occasion: Memo::default() }
    }
}

impl Panel for StatusLine {
    fn show(&mut self, stage: &Stage<'_>, scene: &SceneView<'_>) {
        let is_over = matches!(scene, SceneView::Play(play) if play.result.is_some());
        let occasion =
            (scene_name(scene), stage.game.variant(), [stage.game.plies() == 0, is_over]);
        if self.occasion.changed(occasion).is_some() {
            forget_height();
        }
        let is_announced = self.announcement.changed(stage.announcement).is_some();
        match self.status.changed(stage.status.clone()) {
            Some(status) => {
                line().find("small").set_text(&stage.recap);
                fill(status);
            }
            None if is_announced => line().find("span").announce(&stage.status.detail),
            None => {}
        }
    }
}

fn fill(Status { lead, detail, is_warning }: &Status) {
    let line = line();
    line.flag("data-warning", *is_warning);
    line.flag("data-long", lead.chars().chain(detail.chars()).count() > LONG);
    line.find("strong").set_text(lead);
    line.find("span").set_text(detail);
}

fn forget_height() {
    line().set_style("--tallest", "0px");
}

fn line() -> Element {
    dom::find("#status")
}
