//! The families' tabs, and the root's attributes, by which the styles choose colours and layout.

use longhouse_app::{Activity, Event, View, words};
use longhouse_rules::Family;

use super::panel::Panel;
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
    theme::{self, family_name, family_named},
};

pub struct Look {
    attributes: Memo<Attributes>,
    colours: Memo<Colours>,
}

#[derive(PartialEq)]
struct Colours {
    family: Family,
    is_dark: bool,
}

#[derive(PartialEq)]
struct Attributes {
    activity: &'static str,
    face_to_face: bool,
    /// How a game by link stands.
    link: Option<&'static str>,
    /// What lies over the move list.
    offer: Option<&'static str>,
    /// Which position of a finished game is shown.
    result: Option<&'static str>,
}

impl Look {
    pub fn new(send: fn(Event)) -> Self {
        dom::on_click("[data-switch]", move |tab| {
            send(Event::SwitchTo(family_named(&tab.attribute("data-switch"))))
        });
        Self { attributes: Memo::default(), colours: Memo::default() }
    }
}

impl Panel for Look {
    fn show(&mut self, view: &View<'_>) {
        let offers = [(view.offers_surrender, "surrender"), (view.offers_lessons, "lessons")];
        let is_latest = view.ply == view.game.plies();
        let attributes = Attributes {
            activity: activity_name(view),
            face_to_face: view.face_to_face,
            link: view.is_by_link.then_some(if view.is_unsent { "unsent" } else { "sent" }),
            offer: offers.into_iter().find_map(|(is_made, name)| is_made.then_some(name)),
            result: view.result.as_ref().map(|_| if is_latest { "latest" } else { "earlier" }),
        };
        let colours = Colours {
            family: view.game.variant().family(),
            is_dark: theme::is_dark(view.settings.theme),
        };
        self.attributes.changed(attributes).into_iter().for_each(Attributes::apply);
        self.colours.changed(colours).into_iter().for_each(Colours::apply);
    }
}

impl Attributes {
    fn apply(&self) {
        let root = dom::root();
        root.flag("data-face-to-face", self.face_to_face);
        root.set_or_remove("data-offer", self.offer);
        root.set_or_remove("data-link", self.link);
        root.find("#send-move")
            .set_or_remove("class", (self.link == Some("unsent")).then_some("primary"));
        root.set_or_remove("data-result", self.result);
        root.set("data-activity", self.activity);
        root.find("[data-command=leave]").set_text(if self.activity == "contradiction" {
            words::KEEP_MINE
        } else {
            words::LEAVE
        });
        root.flag(
            "data-exercise",
            ["contradiction", "lesson", "puzzle", "retry"].contains(&self.activity),
        );
        for link in root.find_all("[data-section]") {
            let is_current =
                link.attribute("data-section").split(' ').any(|it| it == self.activity);
            link.set_or_remove("aria-current", is_current.then_some("page"));
        }
    }
}

impl Colours {
    /// It has the styles worked out at once, which a move should not wait for.
    fn apply(&self) {
        let (root, family) = (dom::root(), family_name(self.family));
        root.set("data-family", family);
        root.set("data-theme", if self.is_dark { "dark" } else { "light" });
        for tab in root.find_all("[data-switch]") {
            tab.set("aria-pressed", &(tab.attribute("data-switch") == family).to_string());
        }
        let styles = dom::window().get_computed_style(&root).ok().flatten();
        let background = styles.and_then(|styles| styles.get_property_value("--page").ok());
        dom::find("meta[name=theme-color]").set_or_remove("content", background.as_deref());
    }
}

fn activity_name(view: &View<'_>) -> &'static str {
    match view.activity {
        _ if view.editor.is_some() => "editor",
        _ if view.puzzle.is_some() => "puzzle",
        _ if view.is_contradicted => "contradiction",
        Activity::Play => "play",
        Activity::Review => "review",
        Activity::Explore => "explore",
        Activity::Retry => "retry",
        Activity::Lesson => "lesson",
    }
}
