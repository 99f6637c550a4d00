//! Notices, each with its way out.

use longhouse_app::{Event, Notice};

use crate::{
    dom::{self, ElementExt},
    page::with_page,
};

pub fn listen() {
    dom::on_click("[data-dismiss]", |button| {
        let index = button.attribute("data-dismiss").parse().unwrap_or(0);
        with_page(move |page| {
            if let Some(notice) = page.app.view().notices.into_iter().nth(index) {
                page.handle(Event::Dismiss(notice));
                super::focus_board();
            }
        });
    });
}

pub fn render(notices: &[Notice]) {
    let list = dom::find("#notices");
    list.clear();
    for (index, notice) in notices.iter().enumerate() {
        let item = dom::instantiate("#notice");
        item.find("p").set_text(&notice.to_string());
        item.find("[data-dismiss]").set("data-dismiss", &index.to_string());
        let remedy = match notice {
            Notice::UpdateReady => Some("#update-remedy"),
            Notice::ComputerFailed(_) => Some("#computer-remedy"),
            _ => None,
        };
        if let Some(remedy) = remedy {
            item.find(".remedy").add(&dom::instantiate(remedy));
        }
        list.add(&item);
    }
}
