//! The families' tabs, and the root's attributes, by which the styles choose colours and layout.

use longhouse_app::{ByLink, Event, Offer, SceneView, Screen, View, words};
use longhouse_rules::Family;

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

#[derive(Default, PartialEq)]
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

    pub fn show(&mut self, view: &View<'_>) {
        let (attributes, family) = match &view.screen {
            Screen::Home(home) => {
                (Attributes { activity: "home", ..Default::default() }, home.family)
            }
            Screen::Board(stage, scene) => {
                let is_latest = stage.ply == stage.game.plies();
                (Attributes::of(scene, is_latest), stage.game.variant().family())
            }
        };
        let colours = Colours { family, is_dark: theme::is_dark(view.settings.theme) };
        self.attributes.changed(attributes).into_iter().for_each(Attributes::apply);
        self.colours.changed(colours).into_iter().for_each(Colours::apply);
    }
}

impl Attributes {
    fn of(scene: &SceneView<'_>, is_latest: bool) -> Self {
        let activity = scene_name(scene);
        let SceneView::Play(play) = scene else { return Self { activity, ..Self::default() } };
        Self {
            activity,
            face_to_face: play.face_to_face,
            link: play.by_link.map(|link| match link {
                ByLink::Unsent => "unsent",
                ByLink::Waiting => "waiting",
                ByLink::Sent => "sent",
            }),
            offer: play
                .offer
                .map(|it| if it == Offer::Surrender { "surrender" } else { "lessons" }),
            result: play.result.as_ref().map(|_| if is_latest { "latest" } else { "earlier" }),
        }
    }

    fn apply(&self) {
        let root = dom::root();
        root.flag("data-face-to-face", self.face_to_face);
        root.set_or_remove("data-offer", self.offer);
        root.set_or_remove("data-link", self.link);
        root.find("#send-move")
            .set_or_remove("class", (self.link == Some("unsent")).then_some("primary"));
        root.set_or_remove("data-result", self.result);
        root.set("data-activity", self.activity);
        root.set("data-screen", self.activity);
        root.find("#game").show(self.activity != "home");
        root.find("[data-command=leave]").set_text(if self.activity == "contradiction" {
            words::KEEP_MINE
        } else {
            words::LEAVE
        });
        root.flag(
            "data-exercise",
            ["contradiction", "lesson", "loading", "puzzle", "retry"].contains(&self.activity),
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

/// By which the HTML and the styles know it.
pub(super) fn scene_name(scene: &SceneView<'_>) -> &'static str {
    match scene {
        SceneView::Play(_) => "play",
        SceneView::Review(_) => "review",
        SceneView::Retry => "retry",
        SceneView::Puzzle(_) => "puzzle",
        SceneView::Lesson(_) => "lesson",
        SceneView::Analysis(_) => "analysis",
        SceneView::Editor(_) => "editor",
        SceneView::Contradiction => "contradiction",
        SceneView::Loading => "loading",
    }
}
